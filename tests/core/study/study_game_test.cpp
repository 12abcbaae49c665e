#include "study/study_game.hpp"

#include "tests/support/matchers.hpp"
#include "tests/support/records.hpp"

namespace kavade::test {
namespace {

using FaultPlace = StudyGame::Fault::Place;

StudyGame study_game_from(const std::string& text) {
  std::vector<StudyGame> games;
  visit_entries(text, {}, [&](const ParsedGame& parsed) {
    if (parsed.is_game()) games.push_back(StudyGame::from(parsed));
  });
  return std::move(games.at(0));
}

/// Each row's text, after one ">" for each level of depth.
std::vector<std::string> indented_rows(const StepTree& tree) {
  std::vector<std::string> rows;
  for (const StepTree::Row& row : tree.rows())
    rows.push_back(std::string(row.depth, '>') + tree.row_text(row));
  return rows;
}

TEST(StudyGames, KeepTheLegalPartAndPlaceTheErrorAfterIt) {
  const StudyGame game = study_game_from(teen_goti_kgn("a1 b1 a1 c1"));
  ASSERT_EQ(game.record.main.size(), 2U);
  ASSERT_EQ(game.faults.size(), 1U);
  EXPECT_EQ(game.faults[0].typed, "a1");
  EXPECT_EQ(game.faults[0].place, FaultPlace::after);
  EXPECT_EQ(game.faults[0].node, &game.record.main[1]);
  EXPECT_THAT(game.errors, ElementsAre(StartsWith("line 2, column 7: ")));
  EXPECT_EQ(game.outcome(), "error");
}

TEST(StudyGames, PlaceAnErrorInTheFirstMoveAtTheStart) {
  const StudyGame game = study_game_from(teen_goti_kgn("a9"));
  ASSERT_EQ(game.faults.size(), 1U);
  EXPECT_EQ(game.faults[0].place, FaultPlace::after);
  EXPECT_EQ(game.faults[0].node, nullptr);
}

TEST(StudyGames, KeepTheirResultDespiteErrorsInVariations) {
  const StudyGame game = study_game_from(teen_goti_kgn("a1 a2 (a1) b1 (c3 c3) b2 c1 1-0"));
  ASSERT_EQ(game.faults.size(), 2U);
  EXPECT_EQ(game.faults[0].place, FaultPlace::instead);
  EXPECT_EQ(game.faults[0].node, &game.record.main[1]);
  EXPECT_EQ(game.faults[1].place, FaultPlace::after);
  EXPECT_EQ(game.faults[1].node, &game.record.main[2].notes().variations.at(0).at(0));
  EXPECT_EQ(game.outcome(), "1-0, with an error in a variation");
}

TEST(StudyGames, SayHowTheyEnded) {
  const auto outcome = [](const std::string& movetext, const std::string& tags) {
    return study_game_from(teen_goti_kgn(movetext, tags)).outcome();
  };
  EXPECT_EQ(outcome("a1 *", ""), "*");
  EXPECT_EQ(outcome(green_wins("1-0"), tag("Termination", "normal")), "1-0");
  EXPECT_EQ(outcome("a1 0-1", tag("Termination", "resignation")), "0-1 (resignation)");
  EXPECT_EQ(outcome(green_wins("1-0"), tag("Ruling", "0-1 on appeal")),
            "ruled 0-1 on appeal (the sheet: 1-0)");
}

TEST(StudyGames, NameTheirPlayersAndOccasion) {
  const StudyGame game = study_game_from(teen_goti_kgn(
      "a1", tag("Player1", "North A") + tag("Event", "Winter meet") + tag("Round", "2")));
  EXPECT_EQ(game.players(), "North A v Red");
  EXPECT_EQ(game.occasion(), "Teen Goti, Winter meet, round 2");
  EXPECT_EQ(study_game_from(kgn("No such game", "a1", "")).players(), "Unreadable game");
}

TEST(StepTrees, NumberTheMainLineBeforeItsVariations) {
  const Record record = read_game(teen_goti_kgn("a1 b1!? (b2 c3) (c1) a3 $14")).record;
  const StepTree tree(record);
  std::vector<std::string> texts;
  std::vector<size_t> parents;
  for (size_t step = 0; step < tree.size(); ++step) {
    texts.push_back(tree.text(step));
    parents.push_back(tree[step].parent);
    EXPECT_EQ(tree.step_of(tree[step].node), step);
  }
  EXPECT_THAT(texts, ElementsAre("", "a1", "b1!?", "a3 $14", "b2", "c3", "c1"));
  EXPECT_THAT(parents, ElementsAre(0, 0, 1, 2, 1, 4, 1));
  EXPECT_EQ(tree.main_line_end(), 3U);
}

TEST(StepTrees, PutATurnsVariationsInTheRowsAfterIt) {
  const Record record = read_game(teen_goti_kgn("a1 b1 (b2 c3 (c2)) a3")).record;
  EXPECT_THAT(indented_rows(StepTree(record)),
              ElementsAre("1. a1", "2. b1", ">2. b2", ">3. c3", ">>3. c2", "3. a3"));
}

TEST(StepTrees, KeepATurnsThrowsAndMovesInOneRow) {
  const Record record = read_game(chowka_bara_kgn("4: 1: c1-e3 (c1-d1) c1-d1 2: c5-a5")).record;
  const StepTree tree(record);
  EXPECT_THAT(indented_rows(tree),
              ElementsAre("1. 4: 1: c1-e3 c1-d1", ">1... c1-d1", "2. 2: c5-a5"));
  EXPECT_EQ(tree.end_of_turn(0), 0U);
  EXPECT_EQ(tree.end_of_turn(1), 4U);
  EXPECT_EQ(tree.end_of_turn(99), 6U);
}

TEST(StepTrees, LeadIntoEachVariationAndBackOut) {
  const Record record = read_game(teen_goti_kgn("a1 b1 (b2 c3) (c1) a3")).record;
  const StepTree tree(record);
  EXPECT_EQ(tree.variation_from(1), 4U);  // From the move before the branch.
  EXPECT_EQ(tree.variation_from(2), 4U);
  EXPECT_EQ(tree.variation_from(4), 6U);
  EXPECT_EQ(tree.variation_from(3), 3U);
  EXPECT_EQ(tree.out_of_variation(5), 2U);
  EXPECT_EQ(tree.out_of_variation(3), 3U);
}

TEST(StepTrees, ViewAVariationThatBranchesPastALandmark) {
  const std::string opening = position_occurs(18, "a1-a2 ");
  const Record record = read_game(teen_goti_kgn(opening + "c3-c2 (b1-b2 a2-a1)")).record;
  const Record variation = read_game(teen_goti_kgn(opening + "b1-b2 a2-a1")).record;
  const StepTree tree(record);
  ASSERT_EQ(tree.size(), 79U);
  EXPECT_EQ(tree.view(1).state->text(), ".../.../g.. 2");
  EXPECT_EQ(tree.view(78).state->text(), variation.final_state()->text());
  EXPECT_EQ(tree.view(76).state->text(), record.final_state()->text());
  EXPECT_EQ(tree.view(64).last_move.value().parts.to, "c2");
  EXPECT_TRUE(tree.view(0).state->is_start());
}

TEST(StepTrees, PutFiguresIntoWordsAndKeepCommentsAtBothEnds) {
  const Record record =
      read_game(teen_goti_kgn("{First} a1 {Risky [%eval 0.25] [%loss 0.4]} b1 * {Last}")).record;
  const StepTree tree(record);
  EXPECT_THAT(tree.remarks(0), ElementsAre("First"));
  EXPECT_THAT(tree.remarks(1), ElementsAre("Risky", "(Green expects 25%; this move loses 40%)"));
  EXPECT_THAT(tree.plain_comments(1), ElementsAre("Risky"));
  EXPECT_THAT(tree.remarks(2), ElementsAre("Last"));
}

}  // namespace
}  // namespace kavade::test
