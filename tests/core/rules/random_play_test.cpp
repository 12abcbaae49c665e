#include "rules/squares.hpp"
#include "tests/support/matchers.hpp"
#include "tests/support/variants.hpp"

namespace kavade::test {
namespace {

/// The positions of a few random games, each from its start to its end or a limit.
std::vector<StatePtr> positions_in_random_games(const Variant& variant) {
  constexpr size_t enough = 300;
  constexpr size_t most = 1500;
  Random random(2026);
  std::vector<StatePtr> positions;
  while (positions.size() < enough) {
    positions.push_back(variant.start());
    while (!positions.back()->is_over() && positions.size() < most) {
      const State& state = *positions.back();
      positions.push_back(state.after(random_action(state, random)));
    }
  }
  return positions;
}

/// Every action that names places on the game's board, with no optional signs.
std::vector<std::string> writable_actions(const State& state) {
  std::vector<std::string> words{"pass"};
  for (int value = 0; value <= 13; ++value) words.push_back(std::to_string(value) + ":");
  const std::string_view game = state.game().id;
  if (game == "singhasan") {
    for (const std::string piece : {"P", "C", "S"}) {
      words.push_back(piece + "E");
      for (int square = 0; square <= 61; ++square) words.push_back(piece + std::to_string(square));
    }
    return words;
  }
  const int size = state.layout().columns;
  const bool has_pairs = rules_text(state).find("pairs=") != std::string::npos;
  for (int from = 0; from < size * size; ++from) {
    words.push_back(Square::at(from, size).text());
    for (int to = 0; to < size * size; ++to) {
      words.push_back(Square::at(from, size).text() + Square::at(to, size).text());
      if (has_pairs) words.push_back("P" + words.back());
    }
  }
  return words;
}

class RandomPlay : public testing::TestWithParam<Variant> {
 protected:
  const std::vector<StatePtr> positions_ = positions_in_random_games(GetParam());
};

TEST_P(RandomPlay, APositionSurvivesTextAndBack) {
  for (const StatePtr& state : positions_) {
    const StatePtr again =
        value_or_throw(make_state(GetParam().game, GetParam().rules, state->text()));
    ASSERT_EQ(again->text(), state->text());
    ASSERT_TRUE(std::ranges::equal(again->actions(), state->actions())) << state->text();
    ASSERT_TRUE(again->result() == state->result()) << state->text();
  }
}

TEST_P(RandomPlay, EveryListedActionPassesTheLegalityCheck) {
  for (const StatePtr& state : positions_) {
    ASSERT_EQ(state->actions().empty(), state->is_over()) << state->text();
    for (const Action action : state->actions()) {
      const CheckedAction verdict = state->check_action(state->action_text(action));
      ASSERT_TRUE(verdict.is_legal()) << state->text() << ": " << verdict.reason;
      ASSERT_TRUE(verdict.action == action) << state->text() << ": " << state->action_text(action);
    }
  }
}

TEST_P(RandomPlay, EveryOtherActionIsRefusedWithAReason) {
  const std::vector<std::string> words = writable_actions(*positions_.front());
  constexpr size_t max_trials = 20'000;
  const size_t stride = 1 + words.size() * positions_.size() / max_trials;
  // From the last position back, so that a finished game is always among those tried.
  for (size_t skipped = 0; skipped < positions_.size(); skipped += stride) {
    const State& state = *positions_[positions_.size() - 1 - skipped];
    std::vector<std::string> listed = state.legal_texts();
    for (const Action move : early_moves(state)) listed.push_back(state.action_text(move));
    std::vector<std::string> accepted;
    for (const std::string& word : words) {
      const CheckedAction verdict = state.check_action(word);
      if (verdict.is_legal()) accepted.push_back(state.action_text(verdict.action));
      ASSERT_EQ(verdict.reason.empty(), verdict.is_legal()) << state.text() << ": " << word;
    }
    ASSERT_THAT(accepted, testing::UnorderedElementsAreArray(listed)) << state.text();
  }
}

INSTANTIATE_TEST_SUITE_P(AllGames, RandomPlay, testing::ValuesIn(variants), [](const auto& test) {
  std::string name = testing::PrintToString(test.param);
  std::ranges::replace_if(
      name, [](char c) { return !is_letter(c) && !is_digit(c); }, '_');
  return name;
});

TEST(RandomPlayVariants, CoverEveryGame) {
  for (const GameInfo* game : all_games()) {
    EXPECT_GT(std::ranges::count(variants, game->id, &Variant::game), 0) << game->id;
  }
}

}  // namespace
}  // namespace kavade::test
