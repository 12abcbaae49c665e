#include "tests/support/matchers.hpp"
#include "tests/support/table.hpp"

namespace kavade::test {
namespace {

TEST(HouseRules, AreWrittenInOrderAndOnlyWhereTheyAreNotTheDefault) {
  const auto written = [](std::string_view rules) {
    return rules_text(*value_or_throw(make_state("chowka-bara", rules)));
  };
  EXPECT_EQ(written("board=5 tokens=4 share=any pairs=no"), "players=2 gate=wait");
  EXPECT_EQ(written("pairs=block share=inner tokens=6 board=7"),
            "players=2 gate=wait board=7 tokens=6 share=inner pairs=block");
}

TEST(HouseRules, RefuseValuesThatNoTablePlays) {
  const auto refusal = [](std::string_view rules) { return setup_refusal("chowka-bara", rules); };
  EXPECT_THAT(refusal("board=6"), says(Code::bad_option_value, "5 or 7"));
  EXPECT_THAT(refusal("tokens=7"), says(Code::bad_option_value, "2 to 6"));
  EXPECT_THAT(refusal("pairs=blok"), says(Code::bad_option_value, "did you mean pairs=block?"));
  EXPECT_THAT(refusal("share=safe pairs=yes"), says(Code::bad_option_value, "cannot go with"));
}

TEST(HouseRules, RefusePositionsThatTheyCannotHold) {
  const std::array<std::array<std::string, 3>, 8> cases{{
      {"", "c1,c1,Pb2/c5,c5,c5,c5 1 ? 1 -", "pairs=yes"},
      {"", "c1,c1/c5,c5 1 ? - -", "tokens=2"},
      {"tokens=2", "g1,d1/d7,d7 1 ? - -", "board=7"},
      {"tokens=2 pairs=yes", "Pd1/c5,c5 1 ? 1 -", "inner ring"},
      {"tokens=2 pairs=yes", "Pc3/c5,c5 2 - 1 1", "inner ring"},
      {"tokens=2 pairs=yes", "Pb2/Pb2 1 ? 12 -", "rival pairs"},
      {"tokens=2 share=inner", "d1,d1/c5,c5 1 ? - -", "share=inner"},
      {"tokens=2 share=safe", "b2,b2/c5,c5 1 ? 1 -", "share=safe"},
  }};
  for (const auto& [rules, position, words] : cases)
    EXPECT_THAT(setup_refusal("chowka-bara", rules, position),
                says(Code::impossible_position, words));
  EXPECT_THAT(setup_refusal("chowka-bara", "board=7 tokens=2", "d1,d1/d7,d7 1 8 - -"),
              says(Code::bad_position, "six shells score 1, 2, 3, 4, 5, 6 or 12"));
}

TEST(HouseRules, SixTokensAndSevenThrowsGive42Moves) {
  const Table table =
      chowka_bara("d1,e1,f1,g1,g2,g3/d7,d7,d7,d7,d7,d7 1 1,2,3,4,5,6,12 - -", "board=7 tokens=6");
  EXPECT_EQ(split_words(table.legal()).size(), 42U);
}

TEST(HouseRules, APairFormsMovesAsOneAndPartsInTheCentre) {
  const Table table = chowka_bara("c1,c1,d3,d3/c5,c5,c5,c5 1 2,4 1 -", "pairs=yes");
  EXPECT_EQ(table.after("Pd3-d2"), "c1,c1,Pd2/c5,c5,c5,c5 1 4 1 -");
  EXPECT_EQ(table.after("Pd3-d2 pd2c3"), "c1,c1,c3,c3/c5,c5,c5,c5 2 ? 1 -");
}

TEST(HouseRules, APairMovesBeforeTwoSinglesOnItsSquare) {
  EXPECT_EQ(chowka_bara("b2,b2,Pb2/c5,c5,c5,c5 1 2 1 -", "pairs=yes").after("Pb2-b3"),
            "b2,b2,Pb3/c5,c5,c5,c5 2 ? 1 -");
}

TEST(HouseRules, APairCapturesEveryRivalAndASingleOnlySingles) {
  const Table table = chowka_bara("c1,c1,b2,b2/c5,b3,Pb3 1 1,2 12 -", "pairs=yes");
  EXPECT_EQ(table.after("Pb2xb3"), "c1,c1,Pb3/c5,c5,c5,c5 1 1,? 12 -");
  EXPECT_EQ(table.after("b2xb3"), "c1,c1,b2,b3/c5,c5,Pb3 1 2,? 12 -");
}

TEST(HouseRules, TokensThatQueueAtTheGateAndMayNotShareAreDead) {
  const Table table = chowka_bara("a2,b1/e5,d5 1 1 - -", "tokens=2 share=safe");
  EXPECT_EQ(table.result(), "*");
  EXPECT_EQ(table.then("a2-a1").result(), "1/2-1/2");
}

}  // namespace
}  // namespace kavade::test
