#include "notation/repair/repairs.hpp"

#include <gmock/gmock.h>

#include "notation/game_reader.hpp"
#include "rules/catalogue.hpp"
#include "system/failure.hpp"
#include "tests/support/typist.hpp"

namespace kavade {
namespace {

/// The text as each suggestion for its first error would leave it; nothing if it has no error.
std::optional<std::vector<std::string>> repaired(const std::string& text) {
  MemorySource bytes(text);
  BatchSource batches("sheet", bytes);
  Batch batch;
  batches.next(batch);
  GameReader reader({}, Detail::record);
  Reading& reading = reader.read(batch, batch.games.at(0));
  if (reading.is_valid()) return std::nullopt;
  RepairSearch({}).suggest(batch, batch.games.at(0), reading);
  std::vector<std::string> texts;
  for (const Suggestion& change : reading.findings.first_error().suggestions.value()) {
    texts.push_back(std::string(text).replace(change.old.data() - batch.text.data(),
                                              change.old.size(), change.replacement));
  }
  return texts;
}

TEST(Repairs, CoverEachKindOfSlip) {
  const std::vector<std::array<std::string, 3>> cases{
      {"singhasan", "1. 3: P3 2. 2: P2 3. 1: S4 4. 1: P3", "1. 3: S3 2. 2: P2 3. 1: S4 4. 1: P3"},
      {"singhasan", "1. 2: P3 2. 2: P2 3. 1: P4", "1. 3: P3 2. 2: P2 3. 1: P4"},
      {"singhasan", "1. 3: P3 P3 2. 2: P2", "1. 3: P3  2. 2: P2"},
      {"singhasan", "1. 3: 2. 2: P2 3. 1: C4", "1. 3: C3 2. 2: P2 3. 1: C4"},
      {"singhasan", "1. P3 3: 2. 2: P2", "1. 3: P3 2. 2: P2"},
      {"chowka-bara", "1. 4: c1-e3 e3-e5 2. 1: c5-b5", "1. 4: c1-e3 2: e3-e5 2. 1: c5-b5"},
      {"chowka-bara", "1. 4,4,2: c1-e3 e3-e5 2. 1: c5-b5", "1. 4,2: c1-e3 e3-e5 2. 1: c5-b5"},
      {"chowka-bara", "1. 4,2: e3-e5 c1-e3 2. 1: c5-b5 3. 1: e5-d5",
       "1. 4,2: c1-e3 e3-e5 2. 1: c5-b5 3. 1: e5-d5"},
      {"talluka", "1. c7-cc6 2. g7-f7", "1. c7-c6 2. g7-f7"},
      {"chowka-bara", "1. 2: c1-e11 2. 1: c5-b5", "1. 2: c1-e1 2. 1: c5-b5"},
      {"singhasan", "1. 3: a3-b 2. 2: P2 3. 1: P4", "1. 3: P3 2. 2: P2 3. 1: P4"},
      {"teen-goti", "1. b2 2. a1 (2. b2 3. c3) 3. b1", "1. b2 2. a1 (2. b1 3. c3) 3. b1"},
      {"teen-goti", "[Termination \"normal\"] b2 a1 b1 c3 a3 1-0",
       "[Termination \"normal\"] b2 a1 b1 c3 b3 1-0"},
  };
  for (const auto& [game, typed, meant] : cases) {
    const std::string tag = "[Game \"" + game + "\"] ";
    EXPECT_THAT(repaired(tag + typed).value(), testing::Contains(tag + meant)) << typed;
  }
}

TEST(Repairs, FindAMoveThatWasSwappedForAnotherLegalOne) {
  Random random(1);
  for (const std::string game : {"singhasan", "chowka-bara"}) {
    int slips = 0;
    int found = 0;
    while (slips < 20) {
      const StatePtr state = value_or_throw(make_state(game, ""));
      SeededThrows throws(random.next());
      std::string meant = "[Game \"" + game + "\"]";
      std::vector<std::array<std::string, 3>> choices;  // The text before, the move, another.
      for (int made = 0; made < 120 && !state->is_over(); ++made) {
        const ActionList legal = state->actions();
        const size_t pick = random.below(legal.size());
        const Action action = legal[0].is_throw()
                                  ? Action::throwing(throws.next(state->seat(), state->shells()))
                                  : legal[pick];
        meant += " ";
        if (action.is_move() && legal.size() > 1) {
          choices.push_back({meant, state->action_text(action),
                             state->action_text(legal[(pick + 1) % legal.size()])});
        }
        meant += state->action_text(action);
        state->apply(action);
      }
      const auto& [before, move, other] = choices[random.below(choices.size())];
      auto texts = repaired(std::string(meant).replace(before.size(), move.size(), other));
      if (!texts) continue;
      ++slips;
      texts->resize(3);
      found += static_cast<int>(std::ranges::count(*texts, meant));
    }
    EXPECT_GE(found, 18) << game;
  }
}

TEST(Repairs, MendAWrongSignAndALineTypedTwice) {
  const std::vector<std::array<std::string, 2>> cases{
      {"1. 3: P3\n2. 2; C2\n3. 1: P4\n", "1. 3: P3\n2. 2: C2\n3. 1: P4\n"},
      {"1. 3: P3\n2. 2. C2\n3. 1: P4\n", "1. 3: P3\n2. 2: C2\n3. 1: P4\n"},
      {"1. 4: P4; 1: P5\n2. 2: C2\n", "1. 4: P4 1: P5\n2. 2: C2\n"},
      {"1) 3 P3\n2) 2 C2!\n2) 2 C2!\n3) 1 P4\n4) 1 C3", "1) 3 P3\n2) 2 C2!\n\n3) 1 P4\n4) 1 C3"}};
  for (const auto& [typed, meant] : cases)
    EXPECT_EQ(repaired("Singhasan\n" + typed).value().at(0), "Singhasan\n" + meant);
}

TEST(Repairs, FindALineThatWasDoubledOrSkipped) {
  Random random(1);
  for (const auto& [game, rules] :
       {std::pair("singhasan", ""), std::pair("chowka-bara", "players=4")}) {
    int mended = 0;
    int located = 0;
    for (int trial = 0; trial < 10; ++trial) {
      test::Sheet sheet = test::random_sheet(*value_or_throw(make_state(game, rules)), 150, random);
      const std::string meant = test::typed_cleanly(sheet);
      const size_t turn = 2 + random.below(sheet.turns.size() - 8);
      const size_t start = meant.find("\n" + std::to_string(turn) + ". ") + 1;
      const size_t size = meant.find('\n', start) + 1 - start;
      mended += repaired(std::string(meant).insert(start, meant, start, size)).value().at(0) ==
                std::string(meant).insert(start + size, "\n");
      const std::string filled = repaired(std::string(meant).erase(start, size)).value().at(0);
      located += filled.starts_with(meant.substr(0, meant.find(' ', start)));
    }
    EXPECT_GE(mended, 9) << game;
    EXPECT_GE(located, 9) << game;
  }
}

}  // namespace
}  // namespace kavade
