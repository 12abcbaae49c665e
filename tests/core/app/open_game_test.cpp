#include "app/open_game.hpp"

#include <nlohmann/json.hpp>

#include "tests/support/matchers.hpp"
#include "tests/support/records.hpp"

namespace kavade::test {
namespace {

using app::Awaited;

/// Holds a game as a screen does: as a text and a step.
class OpenGames : public testing::Test {
 protected:
  static constexpr size_t last_step = SIZE_MAX;

  app::OpenGame game() const { return *app::OpenGame::open(at, false); }

  void take(const Checked<app::GameAtStep>& changed) {
    if (!changed) throw std::runtime_error(changed.refusal().message);
    at = *changed;
    EXPECT_THAT(findings_in(at.text), IsEmpty()) << at.text;
  }

  std::string movetext() const { return replaced(canonical_movetext(at.text), "\n", " "); }
  nlohmann::json steps() const { return nlohmann::json::parse(app::game_json(at.text))["steps"]; }

  app::GameAtStep at;
};

TEST_F(OpenGames, TheRecordAloneSaysThatTheEngineIsToPlay) {
  take(app::new_game({"teen-goti", "", "2026.12.27", 1, {"", "Asha"}, 1, 1}));
  EXPECT_EQ(game().awaited(false), Awaited::advance);
  take(game().advance(1));
  EXPECT_EQ(game().awaited(false), Awaited::choice);
  EXPECT_FALSE(game().advance(1));
  EXPECT_FALSE(app::new_game({"teen-goti", "", "2026.12.27", 1, {"Kavade Best"}}));
}

TEST_F(OpenGames, TheTurnLoopPlaysEveryGameToItsEnd) {
  for (const std::string id : {"singhasan", "teen-goti", "chowka-bara", "talluka"}) {
    const std::string rules = id == "chowka-bara" ? "players=3 tokens=2" : "";
    take(app::new_game({id, rules, "2026.12.27", 5, {}, 1, 0}));
    for (Awaited next; (next = game().awaited(true)) != Awaited::nothing;) {
      const auto scene = nlohmann::json::parse(game().scene(false));
      ASSERT_LT(at.step, 2000U) << id;
      take(next == Awaited::choice ? game().play(scene["choices"][0]["text"].get<std::string>())
                                   : game().advance(at.step));
    }
    EXPECT_TRUE(read_game(at.text).record.result) << id;
  }
}

TEST_F(OpenGames, APersonShakesTheProgramsShellsAndTypesRealOnes) {
  take(app::new_game({"singhasan", "", "2026.12.27", 1, {}}));
  EXPECT_EQ(game().awaited(false), Awaited::shake);
  take(app::new_game({"singhasan", "", "2026.12.27", {}, {}}));
  EXPECT_EQ(game().awaited(false), Awaited::choice);
}

TEST_F(OpenGames, AThrowMayBeSpentWhileAnotherIsOwed) {
  at = {chowka_bara_kgn("4:"), last_step};
  EXPECT_THAT(game().scene(false), HasSubstr(R"("text": "c1-e3")"));
  take(game().play("c1-e3"));
  take(game().play("2:"));
  EXPECT_THAT(movetext(), StartsWith("1. 4: c1-e3 2:"));
}

TEST_F(OpenGames, AWinnerAtALargerTableIsToldAndAskedWhetherToGoOn) {
  at = {chowka_bara_kgn("4:", tag("Player1", "Asha") +
                                  tag("Setup", "b2,c3,c3,c3/e3,e3,e3,e3/c5,c5,c5,c5 1 8,? 1 -"))};
  take(game().play("b2-c3"));
  EXPECT_THAT(game().scene(false), HasSubstr("Asha has won!"));
  EXPECT_EQ(game().awaited(false), Awaited::decision);
  EXPECT_EQ(game().awaited(true), Awaited::choice);
}

TEST_F(OpenGames, OneOfFourResignsAndTheOthersPlayOn) {
  at = {chowka_bara_kgn("2: c1-e1", tag("Rules", "players=4"))};
  take(game().resign(2));
  EXPECT_EQ(movetext(), "1. 2: c1-e1 out3 *");
  EXPECT_EQ(game().awaited(false), Awaited::choice);
  EXPECT_FALSE(game().resign(2));
  take(game().undo());
  EXPECT_EQ(movetext(), "1. 2: c1-e1 *");
  for (const int seat : {0, 1, 2}) take(game().resign(seat));
  EXPECT_EQ(result_text(read_game(at.text).record.result), "0-1-2-3");
  EXPECT_EQ(game().awaited(false), Awaited::nothing);
}

TEST_F(OpenGames, UndoTakesBackAResignationAndThenThePersonsOwnMove) {
  at = {teen_goti_kgn("a1 b2 c3 b3", tag("Player2", "Kavade Easy"))};
  take(game().resign(0));
  EXPECT_THAT(app::headline_json(at.text), HasSubstr("Kavade Easy wins by resignation"));
  take(game().undo());
  EXPECT_EQ(movetext(), "1. a1 2. b2 3. c3 4. b3 *");
  take(game().undo());
  take(game().undo());
  EXPECT_EQ(movetext(), "*");
  EXPECT_FALSE(game().undo());
}

TEST_F(OpenGames, AnAuthorsVariationIsCalledBetterIfItIs) {
  at = {teen_goti_kgn("b1 (b2 {Mine.})")};
  take(game().analyse(ignore_progress)->game);
  const std::string once = at.text;
  ASSERT_EQ(steps().size(), 3U);
  EXPECT_EQ(steps()[2]["isBetter"], true);
  EXPECT_EQ(steps()[2]["comments"], nlohmann::json::array({"Mine."}));
  take(game().analyse(ignore_progress)->game);
  EXPECT_EQ(at.text, once);
}

TEST_F(OpenGames, TryingTheLastMoveAgainAddsNoVariation) {
  const std::string text = teen_goti_kgn(green_wins("1-0"));
  at = {text, 4};
  take(game().try_actions("c1"));
  EXPECT_EQ(at.text, text);
  EXPECT_EQ(at.step, 5U);
}

TEST_F(OpenGames, ALineFromTheLastMoveHidesItsRepeatAndIsCutWhole) {
  at = {teen_goti_kgn("a1 b2"), 2};
  take(game().try_actions("c3"));
  EXPECT_EQ(game().path(), "a1 b2 c3");
  EXPECT_EQ(steps()[3]["repeats"], 2);
  take(game().cut_line());
  EXPECT_EQ(movetext(), "1. a1 2. b2 *");
}

TEST_F(OpenGames, MarksAndDrawingsComeAndGoAndOutlastAComment) {
  at = {teen_goti_kgn("b2 {Old.}"), 1};
  const Layout layout = read_game(at.text).record.start->layout();
  const Drawing arrow{'G', layout.find("a1", 0), layout.find("c1", 0)};
  take(game().toggle_diagram());
  take(game().toggle_drawing(arrow));
  take(game().set_comment("New."));
  EXPECT_THAT(movetext(),
              AllOf(HasSubstr("[#]"), HasSubstr("[%cal Ga1c1]"), Not(HasSubstr("Old"))));
  EXPECT_FALSE(game().toggle_drawing(Drawing{'G', 0, 99}));
  take(game().toggle_drawing(arrow));
  take(game().toggle_diagram());
  EXPECT_EQ(movetext(), "1. b2 {New.} *");
}

TEST_F(OpenGames, ANameCanBeCorrectedEvenInAFaultyGame) {
  const auto renamed =
      app::with_tags(teen_goti_kgn("b2 b2", tag("Green", "Asa")), {{"Player1", "A \"sha\""}});
  ASSERT_TRUE(renamed);
  EXPECT_EQ(read_game(*renamed).record.player(0), "A \"sha\"");
  EXPECT_THAT(findings_in(*renamed), has_codes({Code::occupied_point}));
}

TEST_F(OpenGames, ACoachSpeaksOnlyAfterACostlyPlay) {
  at = {teen_goti_kgn("b2"), last_step};
  EXPECT_EQ(game().coaching(), "null");
  at = {teen_goti_kgn("a1 b2 c1 a3"), last_step};
  const auto said = nlohmann::json::parse(game().coaching());
  EXPECT_EQ(said["before"], 3);
  EXPECT_THAT(said["text"].get<std::string>(), StartsWith("Green can now make a line"));
}

TEST_F(OpenGames, AReasonIsNoCommentOfTheAuthors) {
  at = {teen_goti_kgn("a1 b2 c1 a3"), 4};
  take(game().analyse(ignore_progress)->game);
  take(game().set_comment("Mine"));
  EXPECT_EQ(steps()[4]["comments"], nlohmann::json::array({"Mine"}));
  EXPECT_THAT(steps()[4]["reason"].get<std::string>(), StartsWith("Green can now make a line"));
  take(game().analyse(ignore_progress)->game);
  EXPECT_EQ(at.text.find("Green can now"), at.text.rfind("Green can now"));
}

TEST_F(OpenGames, ReviewsAddUpAndLeadBackToEachMistake) {
  std::vector<std::string> reviews;
  for (const char* players : {"[Player2 \"Hill\\\" A\"]", "", "[Player2 \"hill\\\"  a\"]"}) {
    at = {players + teen_goti_kgn("a1 b2 c1 a3"), 0};
    reviews.push_back(game().analyse(ignore_progress)->review);
  }
  const auto sum = nlohmann::json::parse(*app::sum_up(reviews, app::ReviewForm::for_screen));
  const auto found = std::find_if(sum["players"].begin(), sum["players"].end(),
                                  [](const auto& each) { return each["name"] == "Hill\" A"; });
  ASSERT_TRUE(found != sum["players"].end());
  const auto& player = *found;
  EXPECT_EQ(player["games"], 2);
  EXPECT_EQ(player["reasons"][0]["count"], 2);
  EXPECT_EQ(player["list"][1]["game"], 2);
  EXPECT_EQ(steps()[player["list"][1]["step"].get<size_t>()]["text"], "a3");
  reviews.emplace_back("exact\nmark");
  EXPECT_THAT(app::sum_up(reviews, app::ReviewForm::json).refusal().message, HasSubstr("review 4"));
}

}  // namespace
}  // namespace kavade::test
