#include "tournament/throw_audit.hpp"

#include <gmock/gmock.h>

namespace kavade {
namespace {

using Shells = std::array<unsigned, shell_count>;  // Each one's percentage of mouths up.

ThrowCounts thrown(Random& random, int count, const Shells& shells, unsigned loaded_percent = 0) {
  ThrowCounts counts{};
  for (int made = 0; made < count; ++made) {
    uint64_t bits = random.next();
    const auto happens = [&](unsigned percent) {
      return std::exchange(bits, bits / 100) % 100 < percent;
    };
    int mouths = 0;
    for (const unsigned shell : shells) mouths += happens(shell) ? 1 : 0;
    ++counts[throw_index(happens(loaded_percent) ? 8 : throw_for(mouths))];
  }
  return counts;
}

std::vector<size_t> flagged_in(const std::vector<ThrowCounts>& field) {
  const ThrowAudit audit = audit_throws(field);
  std::vector<size_t> flagged;
  for (size_t player = 0; player < field.size(); ++player) {
    if (audit.players[player].flagged) flagged.push_back(player);
  }
  return flagged;
}

TEST(ThrowAudit, FlagsAtMostOneHonestFieldInAHundred) {
  Random random(1);
  for (const Shells& shells :
       {Shells{50, 50, 50, 50}, Shells{56, 56, 56, 56}, Shells{25, 50, 60, 85}}) {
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
  const Shells shells{56, 56, 56, 56};
  const ThrowAudit audit =
      audit_throws({thrown(random, 9000, shells), thrown(random, 9000, shells), {0, 0, 0, 0, 79}});
  EXPECT_NEAR(audit.mouth_up.value(), 0.56, 0.01);
  EXPECT_TRUE(audit.players[0].chance);
  EXPECT_FALSE(audit.players[2].chance);
  EXPECT_FALSE(audit_throws({thrown(random, 9000, shells, 50)}).players[0].chance);
}

}  // namespace
}  // namespace kavade
