#include "app/event_tables.hpp"

#include <nlohmann/json.hpp>

#include "app/entrants.hpp"
#include "tests/support/matchers.hpp"
#include "tests/support/records.hpp"

namespace kavade::test {
namespace {

using Decided = app::TableDecision::Kind;
using SheetFit = app::PlacedSheet::Fit;
using TablePlaces = std::vector<uint64_t>;

/// A table as pair() writes it. Each letter of `players` is one player's name.
std::string table_of(std::string_view players, int number = 1, std::string_view movetext = "*") {
  std::string tags = tag("Rules", fmt::format("players={}", players.size())) + tag("Round", "1") +
                     tag("Table", std::to_string(number)) + tag("System", "swiss");
  for (size_t seat = 0; seat < players.size(); ++seat)
    tags += tag(fmt::format("Player{}", seat + 1), players.substr(seat, 1));
  return chowka_bara_kgn(movetext, tags);
}

std::string decided(const std::string& table, const app::TableDecision& decision) {
  const auto text = app::decide_table(table, decision);
  if (!text) throw std::runtime_error(text.refusal().message);
  return *text;
}

nlohmann::json shown_table(const std::string& table) {
  return nlohmann::json::parse(app::table_json(table));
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
  const auto review = app::review_tables({}, std::span(&table, 1));
  ASSERT_TRUE(review.data.empty()) << table << review.data[0].message;
}

TEST(EventTables, EveryResultIsValidRaisesNoDoubtAndReadsBack) {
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

TEST(EventTables, AnyResultCanBeCorrectedToAnyOtherAndBack) {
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

TEST(EventTables, ClearTakesBackOneDecisionAtATime) {
  std::string table = decided(table_of("AB"), {Decided::result, {1, 2}});
  table = decided(table, {Decided::ruling, {2, 1}, "came late"});
  table = decided(table, {Decided::appeal, {1, 1}, "both did"});
  for (const std::string outcome : {"Drawn", "B wins", "A wins"}) {
    EXPECT_EQ(shown_table(table)["outcome"], outcome);
    table = decided(table, {Decided::clear});
  }
  EXPECT_EQ(shown_table(table)["isBlank"], true);
}

TEST(EventTables, ARulingOnWhoCameIsTakenBackWhole) {
  for (const std::string players : {"AB", "ABC"}) {
    std::vector tables{converted(table_of(players), Format::kgn),
                       converted(table_of(players, 1, "2: c1-e1 *"), Format::kgn)};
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
  const auto report = app::standings({.forms = {app::StandingsRequest::Form::json}}, inputs);
  const auto standings = nlohmann::json::parse(report->data.texts[0]);
  EXPECT_TRUE(standings["doubts"].empty()) << table;
  std::vector<std::string> rows;
  for (const auto& player : standings["players"])
    rows.push_back(fmt::format("{} {} {}", player["name"].get<std::string>(),
                               player["points"].get<double>(), player["opponents"].size()));
  std::ranges::sort(rows);
  return join(rows, ", ");
}

TEST(EventTables, ANoShowScoresAsTheAbsentTagWould) {
  for (const Decided kind : {Decided::result, Decided::ruling}) {
    EXPECT_EQ(scores_at(decided(table_of("ABCD"), {kind, {1, 0, 2, 3}})),
              "A 3 2, B 0 0, C 2 2, D 1 2");
    EXPECT_EQ(scores_at(decided(table_of("ABCD"), {kind, {0, 1, 0, 1}})),
              "A 0 0, B 2.5 1, C 0 0, D 2.5 1");
    EXPECT_EQ(scores_at(decided(table_of("ABC"), {kind, {0, 0, 1}})), "A 0 0, B 0 0, C 2 0");
  }
}

TEST(EventTables, AWalkoverIsNoGamePlayedUntilARulingSaysThatBothCame) {
  const auto kind_of = [](const std::string& table) {
    Tournament tournament({});
    app::SourceInputs inputs;
    inputs.add_text("", table);
    inputs.visit_all([&](const ParsedGame& parsed) { tournament.add(parsed); });
    return tournament.divisions().at(0).second->crosstable().played_games().at(0).kind;
  };
  for (const Decided kind : {Decided::result, Decided::ruling}) {
    const std::string table = decided(table_of("AB"), {kind, {0, 1}});
    EXPECT_EQ(kind_of(table), PlayedGame::Kind::no_show);
    EXPECT_EQ(kind_of(decided(table, {Decided::ruling, {1, 2}})), PlayedGame::Kind::played);
  }
}

TEST(EventTables, WhoeverDidNotComeHasNoPlace) {
  EXPECT_EQ(shown_table(decided(table_of("ABCD"), {Decided::result, {1, 1, 3, 0}}))["outcome"],
            "1st A and B, 3rd C; D did not come");
  EXPECT_EQ(shown_table(decided(table_of("ABC"), {Decided::result, {1, 0, 0}}))["outcome"],
            "1st A; B and C did not come");
}

TEST(EventTables, MovesAreOverruledAndNeverChanged) {
  const std::string faulty = table_of("AB", 1, "2: c1-a5 *");
  const std::string ruled = decided(faulty, {Decided::result, {2, 1}});
  EXPECT_THAT(ruled, HasSubstr("2: c1-a5"));
  EXPECT_EQ(shown_table(ruled)["outcome"], "B wins");
  EXPECT_EQ(shown_table(decided(faulty, {Decided::strike, {}, "a copy"}))["isStruckOut"], true);
  EXPECT_FALSE(app::decide_table(faulty, {Decided::clear}));
  EXPECT_FALSE(app::decide_table(faulty, {Decided::result, {1, 2, 3}}));
  EXPECT_FALSE(app::decide_table("", {Decided::result, {1, 2}}));
}

TEST(EventTables, ADoubtNamesItsTable) {
  const std::vector tables{table_of("AB"), table_of("CD", 2, "2: c1-e1"), table_of("EF", 3)};
  const auto doubts = app::review_tables({}, tables).data;
  ASSERT_EQ(doubts.size(), 1U);
  EXPECT_EQ(doubts[0].table, 1U);
  EXPECT_EQ(doubts[0].code, Code::no_result);
}

class ScoreSheets : public testing::Test {
 protected:
  static std::string sheet(std::string_view first, std::string_view second,
                           std::string_view result) {
    return chowka_bara_kgn(
        result, tag("Player1", first) + tag("Player2", second) + tag("Termination", "unrecorded"));
  }

  app::PlacedSheet place(const std::string& text, bool accepts_all = false) const {
    app::SourceInputs inputs;
    inputs.add_text("sheet", text);
    const auto entries = app::read_entrants("Name,Aliases\nA,\nB,\nC,Cee\nD,\n");
    return app::place_sheets({*entries, tables, accepts_all}, inputs).at(0);
  }

  std::vector<std::string> tables{table_of("AB"), table_of("CD", 2)};
};

TEST_F(ScoreSheets, FindTheirTablesAndANewerCopyIsOffered) {
  const app::PlacedSheet placed = place(sheet("cee", "d", "1-0"));
  ASSERT_EQ(placed.fit, SheetFit::fills);
  EXPECT_EQ(placed.table, 1U);
  EXPECT_THAT(placed.doubts, IsEmpty());
  EXPECT_EQ(shown_table(placed.text)["outcome"], "C wins");
  EXPECT_EQ(shown_table(placed.text)["number"], 2);
  tables[1] = placed.text;
  EXPECT_EQ(place(sheet("C", "D", "1-0")).fit, SheetFit::same);
  EXPECT_EQ(place(sheet("C", "D", "0-1")).fit, SheetFit::newer);
}

TEST_F(ScoreSheets, WhatDoesNotFitThePairingIsSaid) {
  EXPECT_THAT(place(sheet("B", "A", "1-0")).doubts, ElementsAre(HasSubstr("check who won")));
  EXPECT_EQ(place(sheet("A", "D", "1-0")).fit, SheetFit::unplaced);
  EXPECT_EQ(place(sheet("A", "D", "1-0"), true).fit, SheetFit::added);
}

}  // namespace
}  // namespace kavade::test
