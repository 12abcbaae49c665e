#include "tests/support/events.hpp"
#include "tests/support/matchers.hpp"
#include "tests/support/records.hpp"

namespace kavade::test {
namespace {

Event with_entrants(Event event, const std::string& more, std::vector<std::string>& known) {
  return value_of(add_entrants(std::move(event), *value_of(read_list(more)), known));
}

Event with_name(Event event, const std::string& old, const std::string& name) {
  return value_of(edit_entrant(std::move(event), old, name, {}));
}

TEST(EntrantChanges, AnyListBecomesCsvAndALatecomerJoinsLate) {
  std::vector<std::string> known;
  Event event = with_entrants(event_of(""), "Asha\nRavi\n", known);
  EXPECT_EQ(list_text(event.entrants), "Name\nAsha\nRavi\n");
  event = with_next_round(event);
  event = value_of(decide(event, key_of_table(event, 0), {Decision::Kind::result, {1, 2}}));
  event = with_entrants(event, "Name,School\nasha,Hill\nMeera,River\n", known);
  const std::string list = "Name,Joins,School\nAsha,,Hill\nRavi,,\nMeera,2,River\n";
  EXPECT_EQ(list_text(event.entrants), list);
  EXPECT_THAT(known, ElementsAre("Asha"));
  EXPECT_EQ(list_text(with_entrants(event, "Name,School\nAsha,Town\n", known).entrants), list);
}

TEST(EntrantChanges, EachChangesOnlyWhatItIsAskedTo) {
  Event event = event_of("Name,School,Age\nAsha,Hill,9\nRavi,River,10\n");
  event = value_of(edit_entrant(event, "Ravi", {}, {{"School", "Town"}}));
  event = with_name(event, "Ravi", "Ravi K");
  // A second tab still knows the entrant by the old name.
  event = value_of(edit_entrant(event, "Ravi", {}, {{"Age", "11"}}));
  event = value_of(set_absence(event, "Ravi", 3, true));
  EXPECT_EQ(list_text(event.entrants),
            "Name,Aliases,Absent,School,Age\nAsha,,,Hill,9\nRavi K,Ravi,3,Town,11\n");
}

TEST(EntrantChanges, AnOldNameStaysAsAnAlias) {
  const Event event = with_name(event_of("Asa\nRavi\n"), "Asa", "Asha");
  EXPECT_EQ(list_text(event.entrants), "Name,Aliases\nAsha,Asa\nRavi,\n");
  EXPECT_EQ(list_text(with_name(event, "Asha", "Asa").entrants), "Name,Aliases\nAsa,Asha\nRavi,\n");
}

TEST(EntrantChanges, NoChangeCanSpoilTheList) {
  const Event event = event_of("Name\nAsha\nRavi\n");
  EXPECT_FALSE(edit_entrant(event, "Asha", "ravi", {}));
  EXPECT_FALSE(edit_entrant(event, "Asha", " ", {}));
  EXPECT_FALSE(remove_entrant(event, "Meera"));
  EXPECT_FALSE(remove_entrant(with_next_round(event), "Asha"));
  const Event fewer = value_of(remove_entrant(event, "Asha"));
  EXPECT_EQ(list_text(fewer.entrants), "Name\nRavi\n");
  EXPECT_EQ(list_text(value_of(remove_entrant(fewer, "Ravi")).entrants), "");
}

TEST(EntrantChanges, AnAwkwardNameIsKeptAsItWasTyped) {
  for (const std::string name : {"Rao, A", "A \"Ace\" Rao", "=SUM(A1)", "A; B", "ಕಾವೇರಿ", "1. FC"}) {
    const Event event = with_name(event_of("Asha\nRavi\n"), "Asha", name);
    EXPECT_EQ(value_of(remove_entrant(event, "Ravi")).entrants->entrants.at(0).name, name);
    std::vector<std::string> known;
    const std::string quoted = "Name\n\"" + replaced(name, "\"", "\"\"") + "\"\n";
    EXPECT_EQ(with_entrants(event_of(""), quoted, known).entrants->entrants.at(0).name, name);
  }
}

}  // namespace
}  // namespace kavade::test
