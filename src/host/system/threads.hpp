// Two ways to use several cores: run one function on each of N threads, or run a stream of tasks in
// parallel and get their results in order.

#pragma once

#include <functional>
#include <thread>
#include <vector>

namespace kavade {

/// Calls `run(number)` on `count` threads, this one being number 0, and waits for them all. `run`
/// must not throw. libc++ has no std::jthread yet.
template <class Run>
void run_on_threads(size_t count, Run run) {
  struct Others {
    std::vector<std::thread> threads;
    ~Others() {
      for (std::thread& thread : threads) thread.join();
    }
  } others;
  for (size_t number = 1; number < count; ++number) others.threads.emplace_back(run, number);
  run(0);
}

/// A task is given the number of the thread that runs it, and returns its last step.
using OrderedTask = std::function<std::function<void()>(size_t)>;

/// Runs the tasks that `next_task` gives, until it gives an empty one. Their last steps run one at
/// a time and in the order of the tasks, and an exception is rethrown at its place in that order.
/// `next_task` is called by one thread at a time. No more threads start than there are tasks, and a
/// thread pauses while many steps are waiting, so memory is bounded.
void run_in_order(size_t threads, const std::function<OrderedTask()>& next_task);

/// Whether every task before this thread's has had its last step. Outside a task it is true.
bool has_turn();

/// Runs the step now if this thread has its turn, and otherwise when the turn comes. Messages go
/// through here, so that their order does not depend on the number of threads.
void in_turn(std::function<void()> step);

}  // namespace kavade
