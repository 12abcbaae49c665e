#include "referee/schedule.hpp"

#include <gmock/gmock.h>

#include <map>
#include <set>

#include "rules/catalogue.hpp"
#include "system/failure.hpp"

namespace kavade {
namespace {

MatchSettings match_of(size_t engines, int seats) {
  MatchSettings settings{
      value_or_throw(make_state("chowka-bara", "players=" + std::to_string(seats)))};
  settings.engines.resize(engines);
  settings.seed = 7;
  return settings;
}

std::vector<Fixture> fixtures_of(const MatchSettings& settings) {
  const Schedule schedule(settings);
  std::vector<Fixture> fixtures;
  for (auto number = schedule.next_from(0); number; number = schedule.next_from(*number + 1))
    fixtures.push_back(schedule.fixture(*number));
  EXPECT_EQ(fixtures.size(), schedule.size());
  return fixtures;
}

std::vector<uint64_t> games_of_each(const MatchSettings& settings) {
  std::vector<uint64_t> games(settings.engines.size());
  for (const Fixture& fixture : fixtures_of(settings)) {
    for (int seat = 0; seat < settings.start->seats(); ++seat) ++games[fixture.engines[seat]];
  }
  return games;
}

TEST(BalancedTables, AreAllThereAndEvenAfterEveryOne) {
  for (size_t size = 1; size <= max_seats; ++size) {
    for (size_t engines = size; engines <= 20; ++engines) {
      std::set<std::set<uint8_t>> seen;
      std::vector<int> sat(engines);
      for (const EngineTable& table : balanced_tables(engines, size)) {
        const std::set<uint8_t> members(table.begin(), table.end());
        ASSERT_EQ(members.size(), size);
        ASSERT_TRUE(seen.insert(members).second);
        for (const uint8_t engine : table) ++sat[engine];
        ASSERT_LE(std::ranges::max(sat) - std::ranges::min(sat), 1) << size << " of " << engines;
      }
      EXPECT_EQ(seen.size(), count_tables(engines, size));
    }
  }
}

TEST(Schedule, SpreadsEachEnginesOpponentsOverAPartOfACycle) {
  MatchSettings settings = match_of(12, 4);
  settings.games = 96;
  EXPECT_THAT(games_of_each(settings), testing::Each(32));
  std::map<size_t, std::set<size_t>> met;
  for (const Fixture& fixture : fixtures_of(settings))
    met[fixture.engines[0]].insert(fixture.engines.begin() + 1, fixture.engines.end());
  for (const auto& [engine, rivals] : met) EXPECT_GE(rivals.size(), 10) << engine;
}

TEST(Schedule, GivesEveryEngineEverySeatEquallyInACycle) {
  for (size_t engines = 2; engines <= 6; ++engines) {
    for (int seats = 2; seats <= max_seats; ++seats) {
      const std::vector<Fixture> fixtures = fixtures_of(match_of(engines, seats));
      for (int seat = 0; seat < seats; ++seat) {
        std::vector<uint64_t> games(engines);
        for (const Fixture& fixture : fixtures) ++games[fixture.engines[seat]];
        EXPECT_THAT(games, testing::Each(fixtures.size() / engines));
      }
    }
  }
}

TEST(Schedule, SharesASeedOnlyWithinAGroup) {
  MatchSettings settings = match_of(6, 3);
  settings.games = 150;
  std::map<uint64_t, std::set<uint64_t>> groups_by_seed;
  for (const Fixture& fixture : fixtures_of(settings))
    groups_by_seed[fixture.seed].insert(fixture.number / 3);
  EXPECT_THAT(groups_by_seed,
              testing::AllOf(testing::SizeIs(50),
                             testing::Each(testing::Pair(testing::_, testing::SizeIs(1)))));
}

TEST(Schedule, DealsEveryGameToOneShard) {
  MatchSettings settings = match_of(7, 3);
  settings.first_entrants = 5;
  settings.games = 40;
  std::multiset<uint64_t> whole;
  std::multiset<uint64_t> dealt;
  for (const Fixture& fixture : fixtures_of(settings)) whole.insert(fixture.number);
  for (settings.shard = {0, 4}; settings.shard.index < 4; ++settings.shard.index) {
    for (const Fixture& fixture : fixtures_of(settings)) dealt.insert(fixture.number);
  }
  EXPECT_EQ(dealt, whole);
}

TEST(Schedule, GivesLateEntrantsTheirShare) {
  for (int seats = 2; seats <= max_seats; ++seats) {
    MatchSettings settings = match_of(10, seats);
    settings.first_entrants = 8;
    EXPECT_EQ(games_of_each(settings), games_of_each(match_of(10, seats)));
    settings.games = 96;
    const std::vector<uint64_t> games = games_of_each(settings);
    EXPECT_LE(std::ranges::max(games) - std::ranges::min(games), 2 * seats);
  }
}

TEST(Schedule, ChangesOnlyTheSeedsOfAnEntrantThatIsRedone) {
  MatchSettings settings = match_of(5, 2);
  settings.first_entrants = 5;
  const std::vector<Fixture> before = fixtures_of(settings);
  settings.redone = {3};
  for (const Fixture& game : fixtures_of(settings)) {
    EXPECT_EQ(game.engines, before[game.number].engines);
    EXPECT_EQ(game.seed != before[game.number].seed, game.engines[0] == 3 || game.engines[1] == 3);
  }
}

}  // namespace
}  // namespace kavade
