#include "study/guessing.hpp"

#include "tests/support/matchers.hpp"
#include "tests/support/records.hpp"

namespace kavade::test {
namespace {

/// Judges a guess at how the throws 4 and 2, which are steps 1 and 2, were spent.
GuessVerdict verdict_on(const std::string& guess, const std::string& played) {
  const Record record = read_game(chowka_bara_kgn("4,2: " + played)).record;
  const StepTree tree(record);
  const TypedActions typed = read_typed_actions(*tree.view(2).state, guess);
  EXPECT_FALSE(typed.error) << guess;
  return judge_guess(tree, 2, typed.actions);
}

TEST(Guesses, TheMovesThatWerePlayedAreRightOneByOne) {
  EXPECT_EQ(verdict_on("c1-e3", "c1-e3 c1-e1").step, 3U);
  EXPECT_EQ(verdict_on("c1-e3 c1-e1", "c1-e3 c1-e1").step, 4U);
}

TEST(Guesses, TwoThrowsMayBeSpentInTheOtherOrder) {
  const GuessVerdict half = verdict_on("c1-e1", "c1-e3 c1-e1");
  EXPECT_TRUE(half.can_transpose && !half.step);
  EXPECT_EQ(verdict_on("c1-e1 c1-e3", "c1-e3 c1-e1").step, 4U);
  EXPECT_EQ(verdict_on("c1-e1 e1-e5", "c1-e3 e3-e5").step, 4U);
}

TEST(Guesses, AnotherPositionIsWrong) {
  const GuessVerdict whole = verdict_on("c1-e1 e1-e5", "c1-e3 c1-e1");
  EXPECT_FALSE(whole.can_transpose || whole.step);
  const GuessVerdict unplayed = verdict_on("c1-e1", "");
  EXPECT_FALSE(unplayed.can_transpose || unplayed.step);
}

TEST(Guesses, AFirstMoveThatCannotTransposeIsWrongAtOnce) {
  const Record record =
      read_game(chowka_bara_kgn("c1-e3 c1-e1", tag("Setup", "c1,c1,c1,d1/c5,c5,c5,c5 1 2,4 - -")))
          .record;
  const GuessVerdict verdict =
      judge_guess(StepTree(record), 0, read_typed_actions(*record.start, "d1-e2").actions);
  EXPECT_FALSE(verdict.can_transpose || verdict.step);
}

}  // namespace
}  // namespace kavade::test
