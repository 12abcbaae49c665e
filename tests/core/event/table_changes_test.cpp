#include "tests/support/events.hpp"
#include "tests/support/matchers.hpp"
#include "tests/support/records.hpp"

namespace kavade::test {
namespace {

using Decided = Decision::Kind;
using TablePlaces = std::vector<uint64_t>;

/// A table as pair() writes it. Each letter of `players` is one player's name.
std::string table_of(std::string_view players, int number = 1, std::string_view movetext = "*") {
  std::string tags = tag("Rules", fmt::format("players={}", players.size())) + tag("Round", "1") +
                     tag("Table", std::to_string(number)) + tag("System", "swiss");
  for (size_t seat = 0; seat < players.size(); ++seat)
    tags += tag(fmt::format("Player{}", seat + 1), players.substr(seat, 1));
  return chowka_bara_kgn(movetext, tags);
}

std::string decided(const std::string& table, const Decision& decision) {
  const Event event = event_of("", table);
  const Event after = value_of(decide(event, key_of_table(event, 0), decision));
  return after.reports.at(0).details().text;
}

nlohmann::json shown_table(const std::string& table) {
  return view_of(event_of("", table))["tables"].at(0);
}

/// Every finishing order, with any ties and any seats absent.
std::vector<TablePlaces> all_places(size_t seats) {
  std::vector<TablePlaces> all;
  for (TablePlaces places(seats);;) {
    const auto is_earned = [&](uint64_t place) {
      const auto ahead =
          std::ranges::count_if(places, [&](uint64_t other) { return other > 0 && other < place; });
      return place == 0 || place == static_cast<uint64_t>(ahead) + 1;
    };
    if (std::ranges::all_of(places, is_earned)) all.push_back(places);
    size_t seat = 0;
    while (seat < seats && ++places[seat] > seats) places[seat++] = 0;
    if (seat == seats) return all;
  }
}

void expect_clean_places(const std::string& table, const TablePlaces& places) {
  ASSERT_THAT(findings_in(table), IsEmpty()) << table;
  ASSERT_EQ(shown_table(table)["places"].get<TablePlaces>(), places) << table;
  ASSERT_TRUE(event_of("", table).doubts.empty()) << table;
}

TEST(TableChanges, EveryResultIsValidRaisesNoDoubtAndReadsBack) {
  for (const std::string players : {"AB", "ABC", "ABCD"}) {
    for (const TablePlaces& places : all_places(players.size())) {
      for (const Decided kind : {Decided::result, Decided::ruling}) {
        for (const std::string movetext : {"*", "2: c1-e1 *"}) {
          ASSERT_NO_FATAL_FAILURE(
              expect_clean_places(decided(table_of(players, 1, movetext), {kind, places}), places));
        }
      }
    }
  }
}

TEST(TableChanges, AnyResultCanBeCorrectedToAnyOtherAndBack) {
  for (const std::string players : {"AB", "ABC"}) {
    for (const TablePlaces& first : all_places(players.size())) {
      const std::string table = decided(table_of(players), {Decided::result, first});
      for (const TablePlaces& second : all_places(players.size())) {
        ASSERT_EQ(decided(table, {Decided::result, second}),
                  decided(table_of(players), {Decided::result, second}));
        const std::string ruled = decided(table, {Decided::ruling, second, "seen again"});
        ASSERT_NO_FATAL_FAILURE(expect_clean_places(ruled, second));
        const std::string cleared = decided(ruled, {Decided::clear});
        ASSERT_THAT(findings_in(cleared), IsEmpty()) << cleared;
      }
    }
  }
}

TEST(TableChanges, ClearTakesBackOneDecisionAtATime) {
  std::string table = decided(table_of("AB"), {Decided::result, {1, 2}});
  table = decided(table, {Decided::ruling, {2, 1}, "came late"});
  table = decided(table, {Decided::appeal, {1, 1}, "both did"});
  for (const std::string outcome : {"Drawn", "B wins", "A wins"}) {
    EXPECT_EQ(shown_table(table)["outcome"], outcome);
    table = decided(table, {Decided::clear});
  }
  EXPECT_EQ(shown_table(table)["isBlank"], true);
}

TEST(TableChanges, ARulingOnWhoCameIsTakenBackWhole) {
  for (const std::string players : {"AB", "ABC"}) {
    std::vector<std::string> tables;
    for (const std::string movetext : {"*", "2: c1-e1 *"})
      tables.push_back(event_of("", table_of(players, 1, movetext)).reports.at(0).details().text);
    for (const TablePlaces& places : all_places(players.size()))
      tables.push_back(decided(table_of(players), {Decided::result, places}));
    for (const std::string& table : tables) {
      for (const TablePlaces& places : all_places(players.size())) {
        const std::string ruled = decided(table, {Decided::ruling, places});
        ASSERT_EQ(decided(ruled, {Decided::clear}), table);
        const TablePlaces all_tie(players.size(), 1);
        const std::string appealed = decided(ruled, {Decided::appeal, all_tie});
        ASSERT_NO_FATAL_FAILURE(expect_clean_places(appealed, all_tie));
        ASSERT_THAT(split(decided(appealed, {Decided::clear}), '\n'),
                    testing::UnorderedElementsAreArray(split(ruled, '\n')));
        ASSERT_EQ(decided(decided(ruled, {Decided::ruling, all_tie}), {Decided::clear}), table);
      }
    }
  }
}

/// Each player's points and number of opponents in the standings, as in "A 1 1, B 0 1".
std::string scores_at(const std::string& table) {
  app::SourceInputs inputs;
  inputs.add_text("", table);
  const auto report = app::standings({}, {.forms = {app::StandingsRequest::Form::json}}, inputs);
  const auto standings = nlohmann::json::parse(report->data.texts[0]);
  EXPECT_TRUE(standings["doubts"].empty()) << table;
  std::vector<std::string> rows;
  for (const auto& player : standings["players"])
    rows.push_back(fmt::format("{} {} {}", player["name"].get<std::string>(),
                               player["points"].get<double>(), player["opponents"].size()));
  std::ranges::sort(rows);
  return join(rows, ", ");
}

TEST(TableChanges, ANoShowScoresAsTheAbsentTagWould) {
  for (const Decided kind : {Decided::result, Decided::ruling}) {
    EXPECT_EQ(scores_at(decided(table_of("ABCD"), {kind, {1, 0, 2, 3}})),
              "A 3 2, B 0 0, C 2 2, D 1 2");
    EXPECT_EQ(scores_at(decided(table_of("ABCD"), {kind, {0, 1, 0, 1}})),
              "A 0 0, B 2.5 1, C 0 0, D 2.5 1");
    EXPECT_EQ(scores_at(decided(table_of("ABC"), {kind, {0, 0, 1}})), "A 0 0, B 0 0, C 2 0");
  }
}

TEST(TableChanges, AWalkoverIsNoGamePlayedUntilARulingSaysThatBothCame) {
  const auto kind_of = [](const std::string& table) {
    const Event event = event_of("", table);
    return event.played(event.tables.at(0)).kind;
  };
  for (const Decided kind : {Decided::result, Decided::ruling}) {
    const std::string table = decided(table_of("AB"), {kind, {0, 1}});
    EXPECT_EQ(kind_of(table), PlayedGame::Kind::no_show);
    EXPECT_EQ(kind_of(decided(table, {Decided::ruling, {1, 2}})), PlayedGame::Kind::played);
  }
}

TEST(TableChanges, WhoeverDidNotComeHasNoPlace) {
  EXPECT_EQ(shown_table(decided(table_of("ABCD"), {Decided::result, {1, 1, 3, 0}}))["outcome"],
            "1st A and B, 3rd C; D did not come");
  EXPECT_EQ(shown_table(decided(table_of("ABC"), {Decided::result, {1, 0, 0}}))["outcome"],
            "1st A; B and C did not come");
}

TEST(TableChanges, MovesAreOverruledAndNeverChanged) {
  const std::string faulty = table_of("AB", 1, "2: c1-a5 *");
  const std::string ruled = decided(faulty, {Decided::result, {2, 1}});
  EXPECT_THAT(ruled, HasSubstr("2: c1-a5"));
  EXPECT_EQ(shown_table(ruled)["outcome"], "B wins");
  const Event event = event_of("", faulty);
  EXPECT_FALSE(decide(event, key_of_table(event, 0), {Decided::clear}));
  EXPECT_FALSE(decide(event, key_of_table(event, 0), {Decided::result, {1, 2, 3}}));
  EXPECT_FALSE(decide(event, "", {Decided::result, {1, 2}}));
}

class ScoreSheets : public testing::Test {
 protected:
  static std::string sheet(std::string_view first, std::string_view second,
                           std::string_view result) {
    return chowka_bara_kgn(
        result, tag("Player1", first) + tag("Player2", second) + tag("Termination", "unrecorded"));
  }

  std::string outcome(size_t table) const { return view_of(event)["tables"].at(table)["outcome"]; }
  std::string doubted_report() const {
    return event.reports[event.doubts.at(0).report].details().key;
  }

  Event event =
      event_of("Name,Aliases\nA,\nB,\nC,Cee\nD,\nE,\n", table_of("AB") + table_of("CD", 2));
};

TEST_F(ScoreSheets, FindTheirTablesAndACopyChangesNothing) {
  event = with_sheets(event, sheet("cee", "d", "1-0"));
  EXPECT_EQ(outcome(1), "C wins");
  event = with_sheets(event, sheet("C", "D", "1-0"));
  EXPECT_THAT(event.doubts, IsEmpty());
  EXPECT_EQ(event.reports.size(), 2);
}

TEST_F(ScoreSheets, OneThatCannotBeReadIsStillADoubtWhenTheEventIsOpenedAgain) {
  for (const std::string sheet :
       {"Round: 1\nTable: 2\nWinner: Z\n", "Table,Winner\n2,Z\n", "Table,Result\n2,Z won\n",
        "Player 1,Player 2,Winner\nC,D,Z\n", "Table,Result\n2,1-0 no show\n"}) {
    const Event won = value_of(decide(event, key_of_table(event, 1), {Decided::result, {1, 2}}));
    for (const Event& before : {event, won}) {
      const Event after = with_sheets(before, sheet);
      std::vector<app::StoredReport> stored;
      stored.reserve(after.reports.size());
      for (const Report& report : after.reports)
        stored.push_back({report.details().key, report.details().text, report.heading->file});
      const Event opened = value_of(
          app::EventOpener().open(after.name, after.settings, list_text(after.entrants), stored));
      EXPECT_EQ(view_of(opened), view_of(after)) << sheet;
      EXPECT_TRUE(!opened.doubts.empty() || opened.has_fault()) << sheet;
    }
  }
}

TEST_F(ScoreSheets, OneThatWasSetAsideIsNotOfferedAgain) {
  const std::string chat = sheet("C", "D", "1-0") + sheet("C", "D", "0-1");
  event = with_sheets(event, chat);
  EXPECT_EQ(outcome(1), "");
  const auto offered = view_of(event)["doubts"].at(0)["reports"];
  ASSERT_EQ(offered.at(1)["says"], "D wins");
  event = with_sheets(value_of(accept_report(event, offered.at(1)["key"])), chat);
  EXPECT_THAT(event.doubts, IsEmpty());
  EXPECT_EQ(outcome(1), "D wins");
}

TEST_F(ScoreSheets, OneThatWaitsFollowsItsPlayersNewName) {
  event = with_sheets(event, sheet("B", "A", "1-0"));
  EXPECT_THAT(event.doubts.at(0).message, HasSubstr("check who won"));
  event = value_of(edit_entrant(event, "B", "Bee", {}));
  event = value_of(accept_report(event, doubted_report()));
  EXPECT_EQ(outcome(0), "Bee wins");
  EXPECT_THAT(exported_games(event), testing::Not(HasSubstr("\"B\"")));
}

TEST_F(ScoreSheets, OneThatFitsNoTableCountsOnlyWhenItIsGivenOne) {
  event = with_sheets(event, sheet("A", "D", "1-0"));
  EXPECT_EQ(event.doubts.at(0).code, Code::no_table);
  EXPECT_EQ(event.tables.size(), 2);
  const std::vector<std::string> names{"A", "B"};
  event = value_of(place_report(event, doubted_report(), key_of_table(event, 0), names));
  EXPECT_EQ(outcome(0), "A wins");
  EXPECT_THAT(event.doubts, IsEmpty());
}

TEST_F(ScoreSheets, AMoveThatIsRecordedLeavesARulingAlone) {
  const std::string key = key_of_table(event, 0);
  event = value_of(decide(event, key, {Decided::ruling, {2, 1}, "came late"}));
  event = value_of(record_play(event, key, table_of("AB", 1, "2: c1-e1 *")));
  EXPECT_EQ(outcome(0), "B wins");
  EXPECT_THAT(exported_games(event), HasSubstr("c1-e1"));
}

TEST(TableChanges, ALatecomerCanBeSeatedWithWhoeverHasTheBye) {
  std::vector<std::string> known;
  Event event = with_next_round(event_of("A\nB\nC\n"));
  event = value_of(decide(event, key_of_table(event, 0), {Decided::result, {1, 2}}));
  event = value_of(add_entrants(event, *value_of(read_list("Late\n")), known));
  const std::vector<std::string> names{"C", "Late"};
  event = value_of(add_table(event, names));
  ASSERT_EQ(event.tables.size(), 2);
  EXPECT_EQ(event.names_in(event.pairing(event.tables[1])), names);
  EXPECT_EQ(list_text(event.entrants), "Name\nA\nB\nC\nLate\n");
}

TEST(TableChanges, AKnockoutEndsWithItsChampionAndACorrectedDrawHasNoReplay) {
  Event event = with_next_round(event_of("A\nB\n", "", {.system = System::knockout}));
  event = value_of(decide(event, key_of_table(event, 0), {Decided::result, {1, 1}}));
  EXPECT_EQ(view_of(event)["next"], "replay");
  event = with_next_round(event);
  EXPECT_TRUE(event.tables.at(1).is_replay);
  event = value_of(decide(event, key_of_table(event, 0), {Decided::result, {1, 2}}));
  EXPECT_EQ(event.tables.size(), 1);
  EXPECT_EQ(view_of(event)["next"], "over");
  EXPECT_EQ(view_of(event)["champion"], "A");
}

}  // namespace
}  // namespace kavade::test
