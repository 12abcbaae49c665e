#include "referee/settings.hpp"

#include <gmock/gmock.h>

namespace kavade {
namespace {

TEST(Schedule, GivesEveryEngineEverySeatEquallyInARound) {
  for (size_t engines = 2; engines <= 6; ++engines) {
    for (int seats = 2; seats <= max_seats; ++seats) {
      const Schedule schedule(engines, seats, false);
      for (int seat = 0; seat < seats; ++seat) {
        std::vector<uint64_t> games(engines);
        for (uint64_t number = 0; number < schedule.round_size(); ++number) {
          ++games[schedule.fixture(number).engines[seat]];
        }
        EXPECT_THAT(games, testing::Each(schedule.round_size() / engines));
      }
    }
  }
}

TEST(Schedule, CountsTheGamesOfAShard) {
  const Schedule schedule(3, 3, false);
  for (uint64_t index = 0; index < 4; ++index) {
    uint64_t seen = 0;
    for (uint64_t games = 0; games < 40; ++games) {
      EXPECT_EQ(schedule.count_in({index, 4}, games), seen);
      seen += schedule.is_in({index, 4}, games) ? 1 : 0;
    }
  }
}

}  // namespace
}  // namespace kavade
