#include "study/editing.hpp"

#include "notation/kgn/kgn_writer.hpp"
#include "tests/support/matchers.hpp"
#include "tests/support/records.hpp"

namespace kavade::test {
namespace {

/// A game of Teen Goti to edit. A node is named by the moves that lead to it.
class Editing : public testing::Test {
 protected:
  void open(const std::string& movetext, const std::string& tags = "") {
    record = read_game(teen_goti_kgn(movetext, tags)).record;
  }

  Path path(const std::string& moves) const {
    return read_typed_actions(*record.start, moves).actions;
  }

  const Node* node(const std::string& moves) const {
    const StepTree tree(record);
    return tree[step_at(tree, path(moves)).value()].node;
  }

  bool add(const std::string& before, const std::string& moves) {
    const Path whole = path(before + " " + moves);
    return add_line(record, node(before), std::span(whole).subspan(path(before).size()));
  }

  /// The movetext on one line. It is read back, so an illegal record shows as an error.
  std::string movetext() const { return replaced(canonical_movetext(kgn_text(record)), "\n", " "); }

  Record record;
};

TEST_F(Editing, FindsEachStepByItsPath) {
  open("a1 b1 (b2 c3 (c2)) a3");
  const StepTree tree(record);
  for (size_t step = 0; step < tree.size(); ++step)
    EXPECT_EQ(step_at(tree, path_to(tree, step)), step);
  EXPECT_EQ(step_at(tree, path("a1 b2 a3")), std::nullopt);
}

TEST_F(Editing, PrefersTheMainLineToAVariationWithTheSamePath) {
  open("a1 b1 (b1 c3) a3");
  EXPECT_EQ(node("a1 b1"), &record.main[1]);
}

TEST_F(Editing, AddsAVariationAndThenExtendsIt) {
  open("a1 b1 a3");
  EXPECT_TRUE(add("a1", "b2"));
  EXPECT_TRUE(add("a1 b2", "c3 c2"));
  EXPECT_EQ(movetext(), "1. a1 2. b1 (2. b2 3. c3 4. c2) 3. a3 *");
}

TEST_F(Editing, NeverLengthensAGameThatHasBegun) {
  open("a1 b1");
  EXPECT_TRUE(add("a1 b1", "c3"));
  EXPECT_EQ(movetext(), "1. a1 2. b1 (2. b1 3. c3) *");
}

TEST_F(Editing, GivesAnEmptyGameItsMainLineAndResult) {
  open("*");
  EXPECT_TRUE(add("", green_wins("")));
  EXPECT_EQ(movetext(), "1. a1 2. a2 3. b1 4. b2 5. c1 1-0");
}

TEST_F(Editing, AddsNothingToAGameThatEndedWithoutAMove) {
  open("1-0", tag("Termination", "resignation"));
  EXPECT_FALSE(add("", "a1"));
  EXPECT_EQ(movetext(), "1-0");
}

TEST_F(Editing, PromotesALineWithAllItsNotesAndAlternatives) {
  open("a1 b1! {Old} (b2? {New} (c2) c3) (c1) a3");
  promote_line(record, *node("a1 b2 c3"));
  EXPECT_EQ(movetext(), "1. a1 2. b2? {New} (2. b1! {Old} 3. a3) (2. c1) (2. c2) 3. c3 *");
}

TEST_F(Editing, PromotesANestedLineByOneLevel) {
  open("a1 b1 (b2 c3 (c2))");
  promote_line(record, *node("a1 b2 c2"));
  EXPECT_EQ(movetext(), "1. a1 2. b1 (2. b2 3. c2 (3. c3)) *");
}

TEST_F(Editing, LeavesTheOldEndingWithTheDemotedLine) {
  open("a1 a2 b1 b2 c3 (c1) 0-1 {Too soon}",
       tag("Termination", "resignation") + tag("Ruling", "0-1") + tag("Seed", "7"));
  promote_line(record, *node(green_wins("")));
  EXPECT_THAT(node("a1 a2 b1 b2 c3")->notes().comments,
              ElementsAre("The game ended here: 0-1, resignation.", "This line's Ruling was 0-1.",
                          "This line's Seed was 7.", "Too soon"));
  EXPECT_EQ(result_text(record.result), "1-0");
  EXPECT_THAT(record.termination, IsEmpty());
  EXPECT_THAT(record.tags, IsEmpty());
}

TEST_F(Editing, CutsAVariationButKeepsItsAlternatives) {
  open("a1 b1 (b2 (c2) c3 c1)");
  cut_line(record, *node("a1 b2 c3"));
  EXPECT_THAT(movetext(), AllOf(HasSubstr("b2"), Not(HasSubstr("c3")), Not(HasSubstr("c1"))));
  cut_line(record, *node("a1 b2"));
  EXPECT_EQ(movetext(), "1. a1 2. b1 (2. c2) *");
}

TEST_F(Editing, NeitherCutsNorPromotesTheMainLine) {
  open("a1 b1 (b2) a3");
  cut_line(record, *node("a1 b1"));
  promote_line(record, *node("a1 b1"));
  EXPECT_EQ(movetext(), "1. a1 2. b1 (2. b2) 3. a3 *");
}

TEST_F(Editing, ReplacesACommentButKeepsItsFigures) {
  open("1. a1 2. {Before} b1 {After [%clk 0:01:00]}");
  EXPECT_EQ(comment_of(record, node("a1 b1")), "Before\nAfter");
  set_comment(record, node("a1 b1"), " New ");
  EXPECT_EQ(movetext(), "1. a1 2. b1 {New} {[%clk 0:01:00]} *");
  set_comment(record, node("a1 b1"), "");
  set_comment(record, nullptr, "Start");
  EXPECT_EQ(comment_of(record, nullptr), "Start");
  EXPECT_EQ(movetext(), "{Start} 1. a1 2. b1 {[%clk 0:01:00]} *");
}

TEST_F(Editing, TogglesOneSignAndKeepsOtherMarks) {
  open("a1? $14");
  toggle_sign(record, *node("a1"), 1);
  EXPECT_EQ(movetext(), "1. a1! $14 *");
  toggle_sign(record, *node("a1"), 1);
  EXPECT_EQ(movetext(), "1. a1 $14 *");
}

TEST_F(Editing, MakesAChangedSignTheAuthors) {
  open("a1? {[%loss 0.20] [%mark 2]}");
  toggle_sign(record, *node("a1"), 4);
  EXPECT_EQ(movetext(), "1. a1?? {[%loss 0.20]} *");
}

}  // namespace
}  // namespace kavade::test
