#include "study/captions.hpp"

#include "study/advice.hpp"
#include "tests/support/corner_engine.hpp"
#include "tests/support/matchers.hpp"
#include "tests/support/records.hpp"

namespace kavade::test {
namespace {

/// The caption and the label of a game's last action.
std::vector<std::string> caption_and_label(const std::string& text) {
  const ReadGame game = read_game(text);
  EXPECT_THAT(game.findings, IsEmpty());
  const StepTree tree(game.record);
  const StepTree::Step& last = tree[tree.main_line_end()];
  if (last.node == nullptr) return {};
  const State& before = *tree.view(last.parent).state;
  return {caption_of(game.record, before, last.node->action), label_of(before, last.node->action)};
}

TEST(Captions, DescribeThrowsPlacingsAndMoves) {
  EXPECT_THAT(caption_and_label(singhasan_kgn("3:", tag("Player1", "North A"))),
              ElementsAre("North A throws 3.", "3"));
  EXPECT_THAT(caption_and_label(teen_goti_kgn("a1 b2")),
              ElementsAre("Red places a token on b2.", "b2"));
  EXPECT_THAT(caption_and_label(singhasan_kgn("3: S3")),
              ElementsAre("Light moves the Soldier from Start to 3.", "Soldier to 3"));
}

TEST(Captions, NameEachCapturedPieceAndItsOwner) {
  EXPECT_THAT(caption_and_label(singhasan_kgn("3: Px7", tag("Setup", "4=LP,7=DC/LS 1 ?"))),
              ElementsAre("Light moves the Prince from 4 to 7, and captures Dark's Commander and "
                          "their own Soldier.",
                          "Prince takes on 7"));
}

TEST(Captions, PutAStepsFiguresIntoSentences) {
  const Record record =
      read_game(teen_goti_kgn("a1 b1 {[%eval 0.75] [%loss 0.25] [%clk 0:01:00]}")).record;
  const StepTree tree(record);
  EXPECT_EQ(figures_text(record, tree, 1), "");
  EXPECT_EQ(figures_text(record, tree, 2),
            "This cost 25%. The engine expects Green to score 75%. Clock: 0:01:00.");
}

TEST(Captions, WriteTheMoveBetweenTwoCells) {
  const auto move = [](const std::string& text, const std::string& from, const std::string& to) {
    const Layout layout = read_game(text).record.start->layout();
    return move_between(layout, layout.find(from, 0), layout.find(to, 0), "P");
  };
  EXPECT_EQ(move(teen_goti_kgn("*"), "a1", "c3"), "a1-c3");
  EXPECT_EQ(move(teen_goti_kgn("*"), "", "b2"), "b2");
  EXPECT_EQ(move(singhasan_kgn("*"), "4", "7"), "P7");
  EXPECT_EQ(move(singhasan_kgn("*"), "4", "End"), "PE");
}

TEST(Captions, HintOnlyWhereThereIsAMoveToChoose) {
  const auto hint = [](const std::string& text) {
    const Record record = read_game(text).record;
    CornerEngine engine;
    return hint_text(engine, *record.start, actions_of(record.main));
  };
  EXPECT_THAT(hint(teen_goti_kgn("a1")),
              testing::StartsWith("Try b1: the engine expects 10% (an estimate)."));
  EXPECT_EQ(hint(singhasan_kgn("*")), "Throw first.");
  EXPECT_EQ(hint(teen_goti_kgn(green_wins("1-0"))), "There is no move to choose.");
}

TEST(Captions, CostTheLastMoveOfTheSeatsAskedAbout) {
  const auto cost = [](const std::string& moves, std::bitset<max_seats> seats) {
    const Record record = read_game(teen_goti_kgn(moves)).record;
    CornerEngine engine;
    return cost_text(engine, *record.start, actions_of(record.main), seats);
  };
  EXPECT_EQ(cost("b2 c3", 0b01),
            "b2 cost 40% (an estimate): it leaves 50%, and a1 would have kept 90%.");
  EXPECT_EQ(cost("b2 c3", 0b11), "c3 cost nothing (an estimate).");
  EXPECT_EQ(cost("b2", 0b10), "You have made no move yet.");
}

}  // namespace
}  // namespace kavade::test
