#include "app/entrants.hpp"

#include "tests/support/matchers.hpp"
#include "tests/support/records.hpp"

namespace kavade::test {
namespace {

std::string list_from(const Checked<std::string>& text) {
  return text ? *text : "refused: " + text.refusal().message;
}

TEST(Entrants, AnyListBecomesCsvAndALatecomerJoinsLate) {
  const std::string list = app::add_entrants("", "Asha\nRavi\n", 1)->data;
  EXPECT_EQ(list, "Name\nAsha\nRavi\n");
  const auto more = app::add_entrants(list, "Name,School\nasha,Hill\nMeera,River\n", 3);
  EXPECT_EQ(more->data, "Name,Joins,School\nAsha,,Hill\nRavi,,\nMeera,3,River\n");
  EXPECT_THAT(
      more->warnings,
      ElementsAre("\"Asha\" is on the list already; give anyone else of the same name an initial"));
  EXPECT_EQ(app::add_entrants(more->data, "Name,School\nAsha,Town\n", 3)->data, more->data);
}

TEST(Entrants, AnAbsenceAndAWithdrawalAreReadBack) {
  const std::string list = list_from(app::change_entrant(
      "Asha\nRavi\n", 1, Entrant{.name = "Ravi", .leaves = 5, .absences = {{2, 3}}}, {}));
  EXPECT_THAT(list_from(app::entrants_json(list)),
              HasSubstr(R"("Ravi", "details": [], "joins": 1, "leaves": 5, "absences": [2, 3])"));
}

TEST(Entrants, AnOldNameStaysAsAnAlias) {
  const std::string list = list_from(app::change_entrant("Asa\nRavi\n", 0, Entrant{"Asha"}, {}));
  EXPECT_EQ(list, "Name,Aliases\nAsha,Asa\nRavi,\n");
  EXPECT_EQ(list_from(app::change_entrant(list, 0, Entrant{"Asa"}, {})),
            "Name,Aliases\nAsa,Asha\nRavi,\n");
}

TEST(Entrants, NoChangeCanSpoilTheList) {
  const std::string list = "Name\nAsha\nRavi\n";
  EXPECT_FALSE(app::change_entrant(list, 0, Entrant{"ravi"}, {}));
  EXPECT_FALSE(app::change_entrant(list, 0, Entrant{" "}, {}));
  EXPECT_FALSE(app::change_entrant(list, 2, std::nullopt, {}));
  EXPECT_EQ(list_from(app::change_entrant(list, 0, std::nullopt, {})), "Name\nRavi\n");
  EXPECT_EQ(list_from(app::change_entrant("Asha", 0, std::nullopt, {})), "");
}

TEST(Entrants, AnAwkwardNameIsKeptAsItWasTyped) {
  for (const std::string name : {"Rao, A", "A \"Ace\" Rao", "=SUM(A1)", "A; B", "ಕಾವೇರಿ", "1. FC"}) {
    const std::string list = list_from(app::change_entrant("Asha\nRavi\n", 0, Entrant{name}, {}));
    const std::string alone = list_from(app::change_entrant(list, 1, std::nullopt, {}));
    EXPECT_EQ(app::read_entrants(alone)->value().entrants.at(0).name, name) << alone;
    const std::string plain =
        app::add_entrants("", "Name\n\"" + replaced(name, "\"", "\"\"") + "\"\n", 1)->data;
    EXPECT_EQ(app::read_entrants(plain)->value().entrants.at(0).name, name) << plain;
  }
}

}  // namespace
}  // namespace kavade::test
