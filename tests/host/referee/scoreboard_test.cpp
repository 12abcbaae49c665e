#include "referee/scoreboard.hpp"

#include <gtest/gtest.h>

#include "rules/catalogue.hpp"
#include "system/failure.hpp"

namespace kavade {
namespace {

GameSummary summary_of(uint64_t moves, bool first_seat_wins) {
  Record record{value_or_throw(make_state("teen-goti", ""))};
  record.result = Result::parse(first_seat_wins ? "1-0" : "0-1");
  GameSummary summary(record);
  summary.fingerprint = moves;
  return summary;
}

/// Two deterministic engines play a book of openings in turn. The first wins both games of two
/// openings in three, and loses both of the others.
Scoreboard board_after(uint64_t pairs, uint64_t openings, std::optional<Sprt> sprt = {}) {
  Scoreboard board(2, 2, sprt);
  for (uint64_t pair = 0; pair < pairs && board.verdict() == Scoreboard::Verdict::open; ++pair) {
    const uint64_t opening = pair % openings;
    const bool wins = opening % 3 != 0;
    board.add(2 * pair, {0, 1}, summary_of(2 * opening, wins));
    board.add(2 * pair + 1, {1, 0}, summary_of(2 * opening + 1, !wins));
  }
  return board;
}

TEST(Scoreboard, NeedsTenDistinctGroupsForAnInterval) {
  const Scoreboard::Estimate few = board_after(900, 9).estimate(0);
  EXPECT_TRUE(few.elo);
  EXPECT_FALSE(few.elo_margin || few.score_margin || few.likelihood_of_superiority);
  const Scoreboard::Estimate enough = board_after(10, 10).estimate(0);
  EXPECT_TRUE(enough.elo_margin && enough.score_margin && enough.likelihood_of_superiority);
}

TEST(Scoreboard, GivesNeitherEngineAGameThatBothLost) {
  GameSummary both_lost = summary_of(0, true);
  both_lost.result = Result::parse("0-0").value();
  Scoreboard board(2, 2, std::nullopt);
  board.add(0, {0, 1}, both_lost);
  board.add(1, {1, 0}, both_lost);
  for (const Scoreboard::Standing& standing : board.standings()) EXPECT_EQ(standing.losses, 2U);
  EXPECT_EQ(board.pairs(), (std::array<uint64_t, 5>{}));
}

TEST(Scoreboard, GainsNoCertaintyFromRepeats) {
  const Scoreboard::Estimate once = board_after(12, 12).estimate(0);
  const Scoreboard::Estimate often = board_after(1200, 12).estimate(0);
  EXPECT_NEAR(often.elo.value(), once.elo.value(), 1e-6);
  EXPECT_NEAR(often.elo_margin.value(), once.elo_margin.value(), 1e-6);
}

TEST(Scoreboard, EndsATestOnceItsGamesOnlyRepeat) {
  for (const auto& [openings, pairs] : {std::pair(9U, 50U), std::pair(12U, 62U)}) {
    const Scoreboard board = board_after(10'000, openings, Sprt{0, 20});
    EXPECT_EQ(board.verdict(), Scoreboard::Verdict::too_many_repeats);
    EXPECT_EQ(board.games(), 2 * pairs);
  }
  EXPECT_EQ(board_after(10'000, 10'000, Sprt{0, 20}).verdict(), Scoreboard::Verdict::accepts_h1);
}

TEST(Scoreboard, TakesTheGroupsOfOneSampleAsOneScore) {
  Scoreboard apart(3, 2, std::nullopt);
  Scoreboard together(3, 2, std::nullopt);
  uint64_t number = 0;
  for (uint64_t seed = 0; seed < 30; ++seed) {
    for (const size_t rival : {1, 2}) {
      for (const bool is_first : {true, false}) {
        const std::array<size_t, max_seats> seats{is_first ? 0 : rival, is_first ? rival : 0};
        const GameSummary game = summary_of(number, (seed % 3 != 0) == is_first);
        apart.add(number++, seats, game);
        together.add({seed, 4}, seats, game);
      }
    }
  }
  EXPECT_EQ(together.distinct_groups(), 30);
  EXPECT_NEAR(together.estimate(0).elo.value(), apart.estimate(0).elo.value(), 1e-6);
  EXPECT_NEAR(together.estimate(0).score_margin.value() / apart.estimate(0).score_margin.value(),
              1.45, 0.02);
}

}  // namespace
}  // namespace kavade
