// The expected figures are fastchess's for the same counts.

#include <gtest/gtest.h>

#include <cmath>
#include <vector>

#include "event/ratings.hpp"
#include "referee/statistics.hpp"

namespace kavade {
namespace {

using ScoreCounts = std::vector<uint64_t>;

ScoreSample sample_of(const ScoreCounts& counts) {
  ScoreSample sample;
  for (size_t i = 0; i < counts.size(); ++i) {
    sample.add(static_cast<double>(i) / static_cast<double>(counts.size() - 1),
               static_cast<double>(counts[i]));
  }
  return sample;
}

TEST(Elo, OfGames) {
  const ScoreSample sample = sample_of({96, 111, 136});
  EXPECT_NEAR(sample.elo().value(), 40.70, 0.02);
  EXPECT_NEAR(sample.elo_margin().value(), 30.43, 0.02);
  EXPECT_NEAR(100 * sample.likelihood_of_superiority().value(), 99.60, 0.02);
}

TEST(Elo, OfPairs) {
  const ScoreSample sample = sample_of({332, 433, 498, 333, 334});
  EXPECT_NEAR(sample.elo().value(), -8.64, 0.02);
  EXPECT_NEAR(sample.elo_margin().value(), 10.33, 0.02);
  EXPECT_NEAR(100 * sample.likelihood_of_superiority().value(), 5.05, 0.02);
}

TEST(Elo, IsAbsentForASweepOrNoGames) {
  for (const ScoreSample& sample : {sample_of({0, 0, 9}), sample_of({9, 0, 0}), ScoreSample()}) {
    EXPECT_FALSE(sample.elo() || sample.elo_margin() || sample.likelihood_of_superiority());
  }
}

TEST(Sprt, OfGames) {
  EXPECT_NEAR((Sprt{0, 5}.log_likelihood_ratio(ScoreCounts{759, 1863, 880})), 2.947, 0.02);
  EXPECT_NEAR((Sprt{0, 5}.upper_bound()), 2.944, 0.001);
  EXPECT_NEAR((Sprt{0, 5, 0.05, 0.1}.lower_bound()), -2.251, 0.001);
  EXPECT_NEAR((Sprt{0, 5, 0.05, 0.1}.upper_bound()), 2.890, 0.001);
}

TEST(Sprt, OfPairs) {
  const ScoreCounts pairs{223, 9863, 21279, 10037, 246};
  EXPECT_NEAR((Sprt{0.5, 2.5}.log_likelihood_ratio(pairs)), -3.074, 0.02);
  EXPECT_NEAR(sample_of(pairs).elo().value(), 0.92, 0.02);
  EXPECT_NEAR(sample_of(pairs).elo_margin().value(), 1.21, 0.02);
}

// With many pairs, the ratio is near n/2 log((1 + (t - t0)^2) / (1 + (t - t1)^2)), where t is the
// lead in deviations of a pair's score.
TEST(Sprt, InNormalisedEloAgreesWithItsLargeSampleForm) {
  const ScoreCounts pairs{365, 16618, 36029, 16974, 390};
  ScoreSample sample;
  for (size_t at = 0; at < pairs.size(); ++at)
    sample.add(static_cast<double>(at) / 4, static_cast<double>(pairs[at]));
  const double deviation = sample.score_margin().value() / z_95 * std::sqrt(sample.size());
  const double lead = (sample.mean() - 0.5) / deviation;
  const double beyond = lead - 2 * std::sqrt(2) * std::log(10) / 800;
  EXPECT_NEAR((Sprt{.elo0 = 0, .elo1 = 2, .is_normalised = true}.log_likelihood_ratio(pairs)),
              sample.size() / 2 * std::log((1 + lead * lead) / (1 + beyond * beyond)), 0.01);
}

TEST(Sprt, StopsOnASweepEitherWayAndOnEndlessDraws) {
  const Sprt sprt{0, 5};
  EXPECT_GT(sprt.log_likelihood_ratio(ScoreCounts{0, 0, 0, 0, 250}), sprt.upper_bound());
  EXPECT_LT(sprt.log_likelihood_ratio(ScoreCounts{250, 0, 0, 0, 0}), sprt.lower_bound());
  EXPECT_LT(sprt.log_likelihood_ratio(ScoreCounts{0, 0, 250, 0, 0}), sprt.lower_bound());
}

}  // namespace
}  // namespace kavade
