#include "ugi/process_group.hpp"

#include <gmock/gmock.h>

#include "system/failure.hpp"

namespace kavade {
namespace {

TEST(CommandWords, FollowAShellsQuotingAndExpandNothing) {
  EXPECT_THAT(command_words(R"( my\ engine 'a "b' "c\"d\e" '' x"y z" $HOME *)"),
              testing::ElementsAre("my engine", "a \"b", "c\"d\\e", "", "xy z", "$HOME", "*"));
}

TEST(CommandWords, RefuseAnOpenQuoteOrNothing) {
  EXPECT_THROW(command_words("engine \"oops"), Failure);
  EXPECT_THROW(command_words("  "), Failure);
}

}  // namespace
}  // namespace kavade
