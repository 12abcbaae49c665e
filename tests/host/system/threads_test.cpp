#include "system/threads.hpp"

#include <atomic>
#include <numeric>
#include <stdexcept>
#include <thread>

#include "tests/support/matchers.hpp"

namespace kavade::test {
namespace {

/// Runs `count` tasks on four threads. Each is given its number, and returns its last step.
void run_numbered_tasks(int count, const std::function<std::function<void()>(int)>& task) {
  int made = 0;
  run_in_order(4, [&]() -> OrderedTask {
    if (made == count) return {};
    return [&task, number = made++](size_t /*thread*/) { return task(number); };
  });
}

TEST(RunInOrder, KeepsMessagesAndLastStepsInTheOrderOfTheTasks) {
  std::vector<int> seen;
  std::atomic<bool> second_has_worked = false;
  run_numbered_tasks(500, [&](int number) {
    while (number == 0 && !second_has_worked) std::this_thread::yield();
    in_turn([&seen, number] { seen.push_back(2 * number); });
    if (number == 1) second_has_worked = true;
    return [&seen, number] { seen.push_back(2 * number + 1); };
  });
  std::vector<int> expected(1000);
  std::iota(expected.begin(), expected.end(), 0);
  EXPECT_EQ(seen, expected);
}

TEST(RunInOrder, SharesOutTheThreadsThatHaveNoTask) {
  for (const auto& [tasks, spare] : {std::pair(1, 3U), {2, 1U}, {3, 0U}, {9, 0U}}) {
    std::vector<size_t> seen;
    run_numbered_tasks(tasks, [&](int /*number*/) {
      return [&seen, count = spare_threads()] { seen.push_back(count); };
    });
    EXPECT_EQ(seen, std::vector<size_t>(tasks, spare));
  }
  EXPECT_EQ(spare_threads(), 0U);
}

TEST(RunInOrder, FinishesTheTasksBeforeAFailureAndNoneAfterIt) {
  std::vector<int> seen;
  const auto task = [&](int number) {
    if (number >= 3) throw std::runtime_error("task " + std::to_string(number));
    return [&seen, number] { seen.push_back(number); };
  };
  EXPECT_THAT([&] { run_numbered_tasks(500, task); },
              testing::ThrowsMessage<std::runtime_error>("task 3"));
  EXPECT_THAT(seen, ElementsAre(0, 1, 2));
}

TEST(RunOnThreads, RunsEveryNumberAndPassesOnAWorkersException) {
  std::atomic<size_t> sum = 0;
  const auto run = [&](size_t number) {
    sum += number;
    if (number == 2) throw std::bad_alloc();
  };
  EXPECT_THROW(run_on_threads(5, run), std::bad_alloc);
  EXPECT_EQ(sum, 10);
}

TEST(RunInOrder, DoesNotRunFarAheadOfASlowTask) {
  std::atomic<int> begun = 0;
  int begun_before_first_ended = 0;
  run_numbered_tasks(5000, [&](int number) {
    ++begun;
    if (number == 0) {
      std::this_thread::sleep_for(std::chrono::milliseconds(50));
      begun_before_first_ended = begun;
    }
    return [] {};
  });
  EXPECT_LT(begun_before_first_ended, 25);
  EXPECT_EQ(begun, 5000);
}

}  // namespace
}  // namespace kavade::test
