#include <fmt/ranges.h>

#include <map>
#include <set>

#include "app/play.hpp"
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
  for (int value = 0; value <= 13; ++value) words.push_back("@" + std::to_string(value));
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

/// What an action does, in the terms that its id stands for. It is worked out from the action's
/// text and its effect, and never from the id.
std::string meaning_of(const State& state, Action action) {
  std::string text = state.action_text(action);
  if (!action.is_move()) return text;
  if (state.game().id == "singhasan") return text.substr(0, text[1] == '^' ? 2 : 1);
  if (state.game().id != "chowka-bara" || text[0] == '@') return text;
  const Layout layout = state.layout();
  const std::vector<size_t>& track = layout.tracks[state.seat()];
  const auto step =
      std::ranges::find(track, layout.find(state.parts(action.move).from, 0)) - track.begin();
  // The throw that was spent is the one that allows the move by itself.
  for (const int value : state.turn().pool.values()) {
    std::vector<std::string_view> fields;
    const std::string position = state.text();
    const std::string pool = std::to_string(value);
    std::ranges::copy(split(position, ' '), std::back_inserter(fields));
    fields[2] = pool;
    const std::string alone = fmt::format("{}", fmt::join(fields, " "));
    if (value_or_throw(state.with_position(alone))->check_action(text).is_legal())
      return fmt::format("{} from {} by {}", text[0] == 'P' ? "pair" : "single", step, value);
  }
  return "no throw allows " + text;
}

std::vector<float> observation_of(const State& state) {
  std::vector<float> numbers(state.observation_size());
  state.write_observation(numbers);
  return numbers;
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

TEST_P(RandomPlay, AnIdNamesOneActionAndAlwaysMeansTheSame) {
  const int count = positions_.front()->action_id_count();
  std::map<int, std::string> meanings;
  std::map<std::string, int> ids;
  // Working out a meaning is slow, so a long run of positions is sampled.
  for (size_t index = 0; index < positions_.size(); index += 1 + positions_.size() / 300) {
    const State& state = *positions_[index];
    ASSERT_EQ(state.action_id_count(), count);
    for (const Action action : state.actions()) {
      const int id = state.action_id(action);
      const std::string meaning = meaning_of(state, action);
      ASSERT_EQ(meanings.emplace(id, meaning).first->second, meaning) << state.text();
      ASSERT_EQ(ids.emplace(meaning, id).first->second, id) << state.text() << ": " << meaning;
    }
  }
}

TEST_P(RandomPlay, IdsAreDistinctAndLeadBackToTheirActions) {
  for (const StatePtr& state : positions_) {
    for (const Action action : state->actions()) {
      const int id = state->action_id(action);
      ASSERT_TRUE(id >= 0 && id < state->action_id_count()) << state->text() << ": " << id;
      ASSERT_TRUE(value_or_throw(app::action_with_id(*state, id)) == action) << state->text();
    }
  }
}

TEST_P(RandomPlay, AnObservationTellsPositionsApart) {
  std::map<std::vector<float>, const State*> seen;
  for (const StatePtr& state : positions_) {
    ASSERT_EQ(state->observation_size(), positions_.front()->observation_size());
    const State& first = *seen.emplace(observation_of(*state), state.get()).first->second;
    ASSERT_EQ(first.legal_texts(), state->legal_texts()) << state->text();
    // Only the order in which seats took their places is left out of an observation.
    if (state->places().count() < 2) {
      ASSERT_EQ(first.text(), state->text());
    }
  }
}

INSTANTIATE_TEST_SUITE_P(AllGames, RandomPlay, testing::ValuesIn(variants), [](const auto& test) {
  std::string name = testing::PrintToString(test.param);
  std::ranges::replace_if(
      name, [](char c) { return !is_letter(c) && !is_digit(c); }, '_');
  return name;
});

TEST(Observations, CountAPoolOfAnySize) {
  const StatePtr state = value_or_throw(make_state("chowka-bara", ""));
  std::set<std::vector<float>> seen;
  for (int thrown = 0; thrown < Pool::limit; ++thrown) {
    state->apply(Action::throwing(4));
    EXPECT_TRUE(seen.insert(observation_of(*state)).second) << state->text();
  }
  const int id = state->action_id(Action::throwing(4));
  EXPECT_EQ(app::action_with_id(*state, id).refusal().code, Code::pool_too_large);
}

TEST(RandomPlayVariants, CoverEveryWordOfEveryOption) {
  for (const GameInfo* game : all_games()) {
    for (const OptionInfo& option : game->options) {
      std::set<int> values;
      for (const Variant& variant : variants) {
        if (variant.game == game->id) values.insert(variant.start()->options()[option.name]);
      }
      EXPECT_GE(values.size(), option.is_number() ? 2 : option.max + 1) << option.name;
    }
  }
}

}  // namespace
}  // namespace kavade::test
