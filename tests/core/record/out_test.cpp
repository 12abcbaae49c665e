#include "tests/support/matchers.hpp"
#include "tests/support/records.hpp"

namespace kavade::test {
namespace {

std::string for_four(std::string_view movetext, const std::string& tags = "") {
  return chowka_bara_kgn(movetext, tag("Rules", "players=4") + tags);
}

std::string position_after(std::string_view movetext, const std::string& setup) {
  return read_game(for_four(movetext, tag("Setup", setup))).record.final_state()->text();
}

TEST(Out, GivesTheLowestFreePlace) {
  const ReadGame game = read_game(for_four("out2 out3 out4 3-0-1-2", tag("Termination", "normal")));
  EXPECT_THAT(game.findings, IsEmpty());
  EXPECT_EQ(game.ruling.reason, "Seat 1 has won");
  EXPECT_THAT(findings_in(for_four("out2 0-2-2-2", tag("Termination", "agreement"))),
              only_says(Code::places_earned));
}

TEST(Out, SendsTokensHomeExceptFromTheCentreAndLosesThePool) {
  const std::string others = "/e3,e3,e3,e3/c5,c5,c5,c5/a3,a3,a3,a3";
  EXPECT_EQ(position_after("out1", "c1,e2,b2,c3" + others + " 1 2,4,? 1 -"),
            "c1,c1,c1,c3" + others + " 2 ? 1 - 1");
  EXPECT_EQ(position_after("out2", "c1,e2,b2,c3" + others + " 1 2,4,? 1 -"),
            "c1,e2,b2,c3" + others + " 1 2,4,? 1 - 2");
  EXPECT_EQ(position_after("1: c1-d1", "c1,c1,c1,c1" + others + " 1 ? - - 32"),
            "c1,c1,c1,d1" + others + " 4 ? - - 32");
}

TEST(Out, EndsAGameInWhichNobodyElseCanMove) {
  const ReadGame game = read_game(
      chowka_bara_kgn("out3", tag("Setup", "b1,b1,b1,b1/e2,e2,e2,e2/c5,c5,c5,a4 3 ? - -")));
  EXPECT_EQ(result_text(game.ruling.result), "3/2-3/2-0");
}

TEST(Out, IsNoTurnOfItsOwnButEndsOneThatHasBegun) {
  const std::string movetext = "1. 1: c1-d1\nout2 {gone}\n2. 4: out4 2: out3\n3-0-2-1";
  EXPECT_EQ(canonical_movetext(for_four("1: c1-d1 OUT2 {gone} 4: out4 2: out3 3-0-2-1")), movetext);
  EXPECT_THAT(findings_in(for_four(movetext)), IsEmpty());
  EXPECT_EQ(canonical_movetext(for_four("1. 2: out1 2. 1: e3-e4")), "1. 2: out1\n2. 1: e3-e4\n*");
}

TEST(Out, IsRefusedWithTheReasonAndBlamesNobody) {
  EXPECT_THAT(findings_in(for_four("out2 out2")), only_says(Code::cannot_leave, "has left"));
  EXPECT_THAT(findings_in(for_four("out5")), only_says(Code::cannot_leave, "no seat 5"));
  EXPECT_THAT(findings_in(for_four("out 2")), only_says(Code::unreadable_token, "out3"));
  EXPECT_THAT(findings_in(teen_goti_kgn("b2 out1")), only_says(Code::cannot_leave, "0-1"));
  EXPECT_THAT(findings_in(for_four("out1 out2 out3 out4 0-1-2-3")), only_says(Code::game_over));
  EXPECT_FALSE(read_game(for_four("out2 out2")).forfeit_ruling.offender);
}

TEST(Out, MustAgreeWithThePositionThatListsIt) {
  const auto findings_for = [](const std::string& setup) {
    return findings_in(chowka_bara_kgn("", tag("Setup", setup)));
  };
  EXPECT_THAT(findings_for("c1,c1,c1,d1/e3,e3,e3,e3/c5,c5,c5,c5 2 ? - - 1"),
              only_says(Code::impossible_position, "at home"));
  EXPECT_THAT(findings_for("c1,c1,c1,c1/e3,e3,e3,e3/c5,c5,c5,c5 1 ? - - 1"),
              only_says(Code::impossible_position, "has left"));
  EXPECT_THAT(findings_for("c1,c1,c1,c1/c5,c5,c5,c5 2 ? - - 1"),
              only_says(Code::impossible_position, "for two"));
}

TEST(Out, IsASeatAndAFlagInJson) {
  EXPECT_THAT(converted(for_four("out3"), Format::jsonl),
              HasSubstr(R"({"turn": 1, "seat": 3, "out": true, "position": ")"));
  const std::string head = R"({"game": "chowka-bara", "rules": {"players": 3}, "actions": [)";
  EXPECT_EQ(canonical_movetext(head + R"({"seat": 3, "out": true}, {"throw": 2, "out": false}]})"),
            "out3\n1. 2:\n*");
  EXPECT_THAT(findings_in(head + R"({"out": true}]})"), only_says(Code::bad_field, "seat"));
}

TEST(Forfeit, IsFoundInAnOutOrInTheTermination) {
  const Ruling ruling = read_game(for_four("out4 out3 {[%forfeit crash]} 3-2-1-0",
                                           tag("Termination", "time forfeit")))
                            .ruling;
  EXPECT_THAT(ruling.forfeits, ElementsAre(testing::FieldsAre(2, Termination::crash),
                                           testing::FieldsAre(1, Termination::time_forfeit)));
  EXPECT_EQ(ruling.offender, 2);
  EXPECT_FALSE(ruling.finds_fault());
}

}  // namespace
}  // namespace kavade::test
