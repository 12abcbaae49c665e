#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "event/assemble.hpp"
#include "event/pairing/field.hpp"
#include "event/pairing/matching.hpp"
#include "event/pairing/next_round.hpp"
#include "rules/catalogue.hpp"

namespace kavade {
namespace pairing_test {

using testing::AllOf;
using testing::Contains;
using testing::Each;
using testing::ElementsAre;
using testing::Ge;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Le;
using testing::SizeIs;

using Costs = Candidate::Costs;
using Tables = std::vector<std::vector<size_t>>;

Costs sum_of(Costs a, const Costs& b) {
  std::ranges::transform(a, b, a.begin(), std::plus());
  return a;
}

/// The least cost of pairing the players in a bit set, found by trying every way.
std::optional<Costs> brute_force(unsigned unpaired, const std::vector<Candidate>& candidates) {
  if (unpaired == 0) return Costs{};
  std::optional<Costs> least;
  const unsigned lowest = unpaired & -unpaired;
  for (const auto& [first, second, costs] : candidates) {
    const unsigned pair = 1U << first | 1U << second;
    if ((pair & lowest) == 0 || (pair & unpaired) != pair) continue;
    const auto rest = brute_force(unpaired & ~pair, candidates);
    if (rest && (!least || sum_of(*rest, costs) < *least)) least = sum_of(*rest, costs);
  }
  return least;
}

TEST(Matching, AgreesWithBruteForce) {
  Random random(1);
  int possible = 0;
  for (int graph = 0; graph < 300; ++graph) {
    SCOPED_TRACE(graph);
    const uint32_t players = 2 + graph % 7;
    std::vector<Candidate> candidates;
    for (uint32_t first = 0; first < players; ++first) {
      for (uint32_t second = first + 1; second < players; ++second) {
        // The early costs are often equal, so that the later and larger ones decide.
        Costs costs{2, 2, 2, 2, 3, 50, 100'000};
        for (uint32_t& cost : costs) cost = random.below(cost);
        if (random.below(3) > 0) candidates.push_back({first, second, costs});
      }
    }
    const auto least = brute_force((1U << players) - 1, candidates);
    const auto chosen = cheapest_matching(players, candidates);
    ASSERT_EQ(chosen.has_value(), least.has_value());
    if (!chosen) continue;
    ++possible;
    Costs total{};
    std::vector<int> games(players);
    for (const auto& [first, second, costs] : *chosen) {
      total = sum_of(total, costs);
      ++games[first];
      ++games[second];
    }
    EXPECT_THAT(games, Each(1));
    EXPECT_EQ(total, *least);
  }
  EXPECT_GT(possible, 100);
}

/// Entrants "North A", "North B" and so on, seeded in that order.
EntryList list_of(size_t entrants) {
  EntryList list;
  for (size_t entrant = 0; entrant < entrants; ++entrant)
    list.entrants.push_back(
        {"North " + std::string(1 + entrant / 26, static_cast<char>('A' + entrant % 26))});
  return list;
}

/// An event whose results the test supplies.
struct History {
  explicit History(size_t entrants, int full_table = 2)
      : list(list_of(entrants)), seats(full_table) {}

  Field field() const { return {list, crosstable, seats}; }

  Pairing swiss(uint64_t seed = 0) const {
    const uint64_t round = crosstable.last_round() + 1;
    return seats == 2 ? pair_swiss(field(), round, seed)
                      : pair_swiss_tables(field(), round, seats, seed);
  }

  void set_clubs(const std::vector<std::string>& clubs) {
    list.columns = {"Club"};
    for (size_t entrant = 0; entrant < clubs.size(); ++entrant)
      list.entrants[entrant].details = {clubs[entrant]};
  }

  /// A game with no winner is drawn.
  void add(uint64_t round, const std::vector<size_t>& players, std::optional<size_t> winner,
           uint32_t table = 0) {
    Places places;
    if (winner)
      places.finished.add(static_cast<int>(std::ranges::find(players, *winner) - players.begin()));
    PlayedGame game{{},
                    Result::from_places(std::max(2, static_cast<int>(players.size())), places),
                    players.size() == 1 ? PlayedGame::Kind::bye : PlayedGame::Kind::played,
                    round,
                    table};
    std::ranges::copy(players, game.players.begin());
    crosstable.add(game);
  }

  /// The best seed wins at every table.
  void play(const Pairing& pairing) {
    for (const Pairing::Table& table : pairing.tables)
      add(pairing.round, table.players, std::ranges::min(table.players), table.number);
  }

  /// The most times that any two players have met.
  int most_meetings() const {
    const Field now = field();
    int most = 0;
    for (size_t a = 0; a < list.entrants.size(); ++a) {
      for (size_t b = 0; b < a; ++b) most = std::max(most, now.meetings(a, b));
    }
    return most;
  }

  EntryList list;
  int seats;
  Crosstable crosstable;
};

Tables seating_of(const Pairing& pairing) {
  Tables tables;
  for (const Pairing::Table& table : pairing.tables) tables.push_back(table.players);
  return tables;
}

/// Who plays whom, whatever the order of the seats and of the tables.
Tables groups_of(const Pairing& pairing) {
  Tables tables = seating_of(pairing);
  for (std::vector<size_t>& table : tables) std::ranges::sort(table);
  std::ranges::sort(tables);
  return tables;
}

void expect_everyone_once(const Pairing& pairing, size_t entrants) {
  std::vector<int> seats(entrants);
  for (const Pairing::Table& table : pairing.tables) {
    for (const size_t player : table.players) ++seats.at(player);
  }
  EXPECT_THAT(seats, Each(1)) << "in round " << pairing.round;
}

TEST(SwissPairing, TopHalfMeetsBottomHalf) {
  EXPECT_EQ(groups_of(History(8).swiss()), (Tables{{0, 4}, {1, 5}, {2, 6}, {3, 7}}));
}

TEST(SwissPairing, SeedsByRating) {
  History event(4);
  event.list.entrants[3].rating = 2000;
  event.list.entrants[1].rating = 1900;
  EXPECT_EQ(groups_of(event.swiss()), (Tables{{0, 3}, {1, 2}}));
}

TEST(SwissPairing, PairsWithinScoreGroups) {
  History event(8);
  for (size_t winner = 0; winner < 4; ++winner) event.add(1, {winner, winner + 4}, winner);
  EXPECT_EQ(groups_of(event.swiss()), (Tables{{0, 2}, {1, 3}, {4, 6}, {5, 7}}));
}

TEST(SwissPairing, NeverGivesARematch) {
  History event(10);
  for (int round = 1; round <= 5; ++round) {
    const Pairing pairing = event.swiss();
    expect_everyone_once(pairing, 10);
    event.play(pairing);
  }
  EXPECT_EQ(event.most_meetings(), 1);
}

TEST(SwissPairing, GivesTheByeToTheLowestWhoHasHadNone) {
  History event(7);
  std::vector<size_t> byes;
  for (int round = 1; round <= 4; ++round) {
    const Pairing pairing = event.swiss();
    expect_everyone_once(pairing, 7);
    ASSERT_THAT(pairing.tables.back().players, SizeIs(1));
    byes.push_back(pairing.tables.back().players[0]);
    event.play(pairing);
  }
  EXPECT_EQ(byes[0], 6);
  EXPECT_THAT(std::set(byes.begin(), byes.end()), SizeIs(4));
}

TEST(SwissPairing, GivesASecondByeRatherThanARematch) {
  History event(3);
  event.add(1, {0, 1}, 0);
  event.add(1, {2}, 2);
  event.add(2, {0, 2}, 0);
  event.add(3, {0}, 0);
  const Pairing pairing = event.swiss();
  EXPECT_EQ(groups_of(pairing), (Tables{{0}, {1, 2}}));
  EXPECT_THAT(pairing.remarks, ElementsAre(HasSubstr("second bye")));
}

TEST(SwissPairing, AlternatesSeats) {
  for (uint64_t seed = 0; seed < 2; ++seed) {
    History event(8);
    event.play(event.swiss(seed));
    event.play(event.swiss(seed));
    const Field field = event.field();
    for (size_t player = 0; player < 8; ++player)
      EXPECT_THAT(field[player].times_in_seat, ElementsAre(1, 1, 0, 0)) << player;
  }
}

TEST(SwissPairing, KeepsClubmatesApart) {
  History event(4);
  event.set_clubs({"East", "", "east", ""});
  EXPECT_EQ(groups_of(event.swiss()), (Tables{{0, 3}, {1, 2}}));
}

TEST(SwissPairing, LeavesOutTheAbsent) {
  History event(5);
  event.list.entrants[1].absences = {{1, 1}};
  EXPECT_EQ(groups_of(event.swiss()), (Tables{{0, 3}, {2, 4}}));
}

TEST(SwissPairing, IsBlockedOnceEveryoneHasMet) {
  History event(4);
  for (int round = 1; round <= 3; ++round) event.play(event.swiss());
  const Pairing pairing = event.swiss();
  EXPECT_TRUE(pairing.is_blocked);
  EXPECT_THAT(pairing.tables, IsEmpty());
  EXPECT_THAT(pairing.remarks, ElementsAre("round 4 cannot be paired without a rematch"));
}

TEST(RoundRobinPairing, FollowsTheBergerTableForSix) {
  History event(6);
  for (const Tables& round : {Tables{{0, 5}, {1, 4}, {2, 3}}, Tables{{5, 3}, {4, 2}, {0, 1}},
                              Tables{{1, 5}, {2, 0}, {3, 4}}, Tables{{5, 4}, {0, 3}, {1, 2}},
                              Tables{{2, 5}, {3, 1}, {4, 0}}}) {
    const Pairing pairing = pair_round_robin(event.field());
    EXPECT_EQ(seating_of(pairing), round);
    event.play(pairing);
  }
}

TEST(RoundRobinPairing, HasEveryoneMeetOnce) {
  for (size_t entrants = 2; entrants <= 9; ++entrants) {
    SCOPED_TRACE(entrants);
    History event(entrants);
    for (size_t round = 1; round < entrants + entrants % 2; ++round) {
      const Pairing pairing = pair_round_robin(event.field());
      expect_everyone_once(pairing, entrants);
      event.play(pairing);
    }
    const Field field = event.field();
    for (size_t a = 0; a < entrants; ++a) {
      EXPECT_EQ(field[a].byes, entrants % 2);
      for (size_t b = 0; b < a; ++b) EXPECT_EQ(field.meetings(a, b), 1);
    }
    const Pairing after = pair_round_robin(field);
    EXPECT_FALSE(after.is_blocked);
    EXPECT_THAT(after.remarks, ElementsAre("the round robin is complete"));
  }
}

TEST(RoundRobinPairing, IsBlockedIfTheSeedsChange) {
  History event(6);
  event.play(pair_round_robin(event.field()));
  event.list.entrants[5].rating = 2000;
  const Pairing pairing = pair_round_robin(event.field());
  EXPECT_TRUE(pairing.is_blocked);
  EXPECT_THAT(pairing.remarks, ElementsAre(HasSubstr("would have a rematch")));
}

TEST(KnockoutPairing, KeepsTheTopSeedsApartUntilTheFinal) {
  History event(8);
  for (const Tables& round :
       {Tables{{0, 7}, {1, 6}, {2, 5}, {3, 4}}, Tables{{0, 3}, {1, 2}}, Tables{{0, 1}}}) {
    const Pairing pairing = pair_knockout(event.field());
    EXPECT_EQ(groups_of(pairing), round);
    event.play(pairing);
  }
}

TEST(KnockoutPairing, GivesByesToTheTopSeeds) {
  EXPECT_EQ(groups_of(pair_knockout(History(6).field())), (Tables{{0}, {1}, {2, 5}, {3, 4}}));
}

TEST(KnockoutPairing, ReplaysADrawWithTheSeatsSwapped) {
  History event(4);
  event.add(1, {0, 3}, 0, 1);
  event.add(1, {1, 2}, std::nullopt, 2);
  const Pairing replay = pair_knockout(event.field());
  EXPECT_EQ(replay.round, 1);
  ASSERT_EQ(seating_of(replay), (Tables{{2, 1}}));
  EXPECT_EQ(replay.tables[0].number, 2);
  event.add(1, {2, 1}, 2, 2);
  EXPECT_EQ(groups_of(pair_knockout(event.field())), (Tables{{0, 2}}));
}

TEST(KnockoutPairing, FollowsRoundOneAsItWasPlayed) {
  History event(8);
  for (size_t table = 0; table < 4; ++table)
    event.add(1, {2 * table, 2 * table + 1}, 2 * table, table + 1);
  EXPECT_EQ(groups_of(pair_knockout(event.field())), (Tables{{0, 2}, {4, 6}}));
}

TEST(KnockoutPairing, NamesTheChampion) {
  History event(2);
  event.add(1, {0, 1}, 1, 1);
  const Pairing pairing = pair_knockout(event.field());
  EXPECT_THAT(pairing.tables, IsEmpty());
  EXPECT_FALSE(pairing.is_blocked);
  EXPECT_THAT(pairing.remarks, ElementsAre(AllOf(HasSubstr("North B"), HasSubstr("has won"))));
}

// These fields are large because the search restarts less often for them, and so is quicker.
TEST(TablePairing, SeatsEveryoneOnceAndNobodyAlone) {
  for (const auto& [entrants, seats] : {std::pair(103, 3), std::pair(101, 4), std::pair(102, 4)}) {
    SCOPED_TRACE(entrants);
    const Pairing pairing = History(entrants, seats).swiss();
    expect_everyone_once(pairing, entrants);
    EXPECT_THAT(seating_of(pairing), Each(SizeIs(AllOf(Ge(2), Le(seats)))));
  }
}

TEST(TablePairing, DealsTheSeedsRoundTheTablesInRoundOne) {
  Tables dealt(26);
  for (size_t seed = 0; seed < 104; ++seed) dealt[seed % 26].push_back(seed);
  EXPECT_EQ(groups_of(History(104, 4).swiss()), dealt);
}

// After the rows, the columns and one set of diagonals of a square, only the other diagonals
// avoid a repeat.
TEST(TablePairing, FindsTheOnlyRoundWithNoRepeat) {
  History event(9, 3);
  for (size_t i = 0; i < 3; ++i) {
    event.add(1, {3 * i, 3 * i + 1, 3 * i + 2}, 3 * i);
    event.add(2, {i, i + 3, i + 6}, i);
    event.add(3, {i, 3 + (i + 1) % 3, 6 + (i + 2) % 3}, i);
  }
  const Pairing pairing = event.swiss();
  EXPECT_EQ(groups_of(pairing), (Tables{{0, 5, 7}, {1, 3, 8}, {2, 4, 6}}));
  EXPECT_THAT(pairing.remarks, IsEmpty());
}

TEST(TablePairing, CountsUnavoidableRepeatsAndChangesSeats) {
  History event(3, 3);
  event.add(1, {0, 1, 2}, 0);
  event.add(2, {1, 2, 0}, 0);
  const Pairing pairing = event.swiss();
  EXPECT_EQ(seating_of(pairing), (Tables{{2, 0, 1}}));
  EXPECT_THAT(
      pairing.remarks,
      ElementsAre(testing::StartsWith(R"(3 pairs will meet again: "North A" and "North B"; )")));
}

/// A game of round 1 that has only tags. A result of "*" leaves it unplayed.
std::string sheet(std::string_view game, std::string_view second, std::string_view result) {
  return fmt::format(
      "[Game \"{0}\"]\n[Round \"1\"]\n[Player1 \"North A\"]\n[Player2 \"{1}\"]\n"
      "[Result \"{2}\"]\n{3}\n{2}\n\n",
      game, second, result, result == "*" ? "" : "[Termination \"resignation\"]\n");
}

std::shared_ptr<const EntryList> shared_list_of(size_t entrants) {
  return std::make_shared<const EntryList>(list_of(entrants));
}

Checked<NextRound> next_round_after(const std::string& games, const RoundRequest& request,
                                    Event blank = {.entrants = shared_list_of(3)}) {
  blank.reader = std::make_shared<ReportReader>();
  Assembler assembler(blank);
  MemorySource bytes(games);
  GameReader reader({}, Detail::record);
  read_source("games", bytes, reader, [&](const ParsedGame& parsed) { assembler.add(parsed); });
  const std::vector<Event> events = assembler.take_events();
  return pair_next_round(events.empty() ? assembled(blank) : events.front(), request);
}

std::string refusal_of(const Checked<NextRound>& next) {
  return next ? "no refusal" : next.refusal().message;
}

TEST(NextRound, WritesABlankRecordForEachTableAndTheByeLast) {
  auto next = next_round_after("", {.game = game_named("talluka")},
                               {.name = "Club night", .entrants = shared_list_of(3)});
  ASSERT_TRUE(next) << refusal_of(next);
  std::vector<Record> games;
  for (PairedTable& table : next->tables) games.push_back(std::move(table.record));
  ASSERT_EQ(games.size(), 2);
  EXPECT_EQ(games[0].tag("Event"), "Club night");
  EXPECT_EQ(games[0].tag("Round"), "1");
  EXPECT_FALSE(games[0].result);
  EXPECT_EQ(games[1].tag("Table"), "2");
  EXPECT_EQ(games[1].tag("Player1"), "North C");
  EXPECT_EQ(games[1].termination, "bye");
}

TEST(NextRound, NeedsAnEntryList) {
  EXPECT_THAT(refusal_of(next_round_after("", {game_named("talluka")}, {})),
              HasSubstr("needs an entry list"));
}

TEST(NextRound, NeedsToKnowWhichGame) {
  const std::string talluka = sheet("talluka", "North B", "1-0");
  EXPECT_EQ(refusal_of(next_round_after(talluka, {})), "no refusal");
  EXPECT_THAT(refusal_of(next_round_after("", {})), HasSubstr("required for the first round"));
  EXPECT_THAT(refusal_of(next_round_after(talluka + sheet("singhasan", "North C", "1-0"), {})),
              HasSubstr("several kinds of game"));
  EXPECT_THAT(refusal_of(next_round_after(talluka, {game_named("singhasan")})),
              HasSubstr("have no game of"));
}

TEST(NextRound, RefusesBadRules) {
  EXPECT_THAT(refusal_of(next_round_after("", {game_named("talluka"), "nonsense=1"})),
              HasSubstr("nonsense"));
}

TEST(NextRound, RefusesMoreThanTwoSeatsExceptInASwiss) {
  const RoundRequest request{game_named("chowka-bara"), "players=4"};
  for (const System system : {System::round_robin, System::knockout}) {
    EXPECT_THAT(refusal_of(next_round_after(
                    "", request, {.settings = {.system = system}, .entrants = shared_list_of(4)})),
                HasSubstr("is for two seats"));
  }
}

TEST(NextRound, IsBlockedByAMissingResultOrAnUnlistedPlayer) {
  for (const auto& [games, problem] :
       {std::pair(sheet("talluka", "North B", "*"), "no result yet"),
        std::pair(sheet("talluka", "South Z", "1-0"), "not on the entry list")}) {
    auto next = next_round_after(games, {});
    ASSERT_TRUE(next) << refusal_of(next);
    EXPECT_TRUE(next->is_blocked);
    EXPECT_TRUE(next->tables.empty());
    EXPECT_THAT(next->remarks, Contains(HasSubstr(problem)));
  }
}

}  // namespace pairing_test
}  // namespace kavade
