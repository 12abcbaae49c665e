#include "event/audit.hpp"

#include <gmock/gmock.h>

namespace kavade {
namespace {

using Biases = std::vector<unsigned>;  // Each shell's percentage of mouths up.

ThrowCounts thrown(Random& random, int count, const Biases& shells, unsigned loaded_percent = 0) {
  const Shells set = shells.size() == 4 ? Shells::four() : Shells::six();
  ThrowCounts counts{};
  for (int made = 0; made < count; ++made) {
    uint64_t bits = random.next();
    const auto happens = [&](unsigned percent) {
      return std::exchange(bits, bits / 100) % 100 < percent;
    };
    int mouths = 0;
    for (const unsigned shell : shells) mouths += happens(shell) ? 1 : 0;
    ++counts[set.index_of(set.throw_for(happens(loaded_percent) ? 0 : mouths))];
  }
  return counts;
}

std::vector<size_t> flagged_in(const std::vector<ThrowCounts>& field,
                               Shells shells = Shells::four()) {
  const ThrowAudit audit = audit_throws(field, shells);
  std::vector<size_t> flagged;
  for (size_t player = 0; player < field.size(); ++player) {
    if (audit.players[player].flagged) flagged.push_back(player);
  }
  return flagged;
}

TEST(ThrowAudit, FlagsAtMostOneHonestFieldInAHundred) {
  Random random(1);
  for (const Biases& shells :
       {Biases{50, 50, 50, 50}, Biases{56, 56, 56, 56}, Biases{25, 50, 60, 85}}) {
    int alarms = 0;
    for (int trial = 0; trial < 500; ++trial) {
      std::vector<ThrowCounts> field(2 + trial % 9);
      for (ThrowCounts& player : field)
        player = thrown(random, 80 + static_cast<int>(random.below(500)), shells);
      alarms += flagged_in(field).empty() ? 0 : 1;
    }
    EXPECT_LE(alarms, 5);
  }
}

// Forty games of Singhasan Sangram give a player at least this many throws.
TEST(ThrowAudit, NamesAPlayerWhoMakesEightsAndNobodyElse) {
  Random random(2);
  int named_alone = 0;
  for (unsigned trial = 0; trial < 100; ++trial) {
    const unsigned bias = 50 + 6 * (trial % 2);
    std::vector<ThrowCounts> field(6);
    for (size_t player = 0; player < field.size(); ++player) {
      field[player] = thrown(random, 1500, {bias, bias, bias, bias}, player == trial % 6 ? 8 : 0);
    }
    named_alone += flagged_in(field) == std::vector<size_t>{trial % 6} ? 1 : 0;
  }
  EXPECT_GE(named_alone, 95);
}

TEST(ThrowAudit, FitsTheBiasAndSaysWhenItCannotTell) {
  Random random(3);
  const Biases shells{56, 56, 56, 56};
  const ThrowAudit audit =
      audit_throws({thrown(random, 9000, shells), thrown(random, 9000, shells), {0, 0, 0, 0, 79}},
                   Shells::four());
  EXPECT_NEAR(audit.mouth_up.value(), 0.56, 0.01);
  EXPECT_TRUE(audit.players[0].chance);
  EXPECT_FALSE(audit.players[2].chance);
  EXPECT_FALSE(audit_throws({thrown(random, 9000, shells, 50)}, Shells::four()).players[0].chance);
}

TEST(ThrowAudit, FlagsAtMostOneHonestFieldInAHundredWithSixShells) {
  Random random(4);
  for (const Biases& shells : {Biases(6, 50), Biases(6, 56), Biases{25, 45, 50, 55, 60, 85}}) {
    int alarms = 0;
    for (int trial = 0; trial < 300; ++trial) {
      std::vector<ThrowCounts> field(2 + trial % 7);
      for (ThrowCounts& player : field)
        player = thrown(random, 320 + static_cast<int>(random.below(500)), shells);
      alarms += flagged_in(field, Shells::six()).empty() ? 0 : 1;
    }
    EXPECT_LE(alarms, 3);
  }
}

TEST(ThrowAudit, NamesAPlayerWhoMakesTwelves) {
  Random random(5);
  const Biases fair(6, 50);
  const std::vector field{thrown(random, 1500, fair), thrown(random, 1500, fair, 6),
                          thrown(random, 1500, fair)};
  EXPECT_THAT(flagged_in(field, Shells::six()), testing::ElementsAre(1));
}

// The counts of a public log of 3,039 throws, in the repository hiimani/cowry-shells.
TEST(ThrowAudit, FlagsAtMostOneInAHundredFieldsThatThrowLikeRealShells) {
  constexpr ThrowCounts logged{685, 1117, 826, 243, 168};
  Random random(6);
  int alarms = 0;
  for (int trial = 0; trial < 500; ++trial) {
    std::vector<ThrowCounts> field(2 + trial % 9);
    for (ThrowCounts& player : field) {
      for (size_t left = 80 + random.below(2000); left > 0; --left) {
        size_t index = 0;
        for (size_t pick = random.below(3039); pick >= logged[index]; ++index)
          pick -= logged[index];
        ++player[index];
      }
    }
    alarms += flagged_in(field).empty() ? 0 : 1;
  }
  EXPECT_LE(alarms, 5);
}

}  // namespace
}  // namespace kavade
