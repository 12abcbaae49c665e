// Two ways to use several cores: run one function on each of N threads, or run a stream of tasks in
// parallel and get their results in order.

#pragma once

#include <cstddef>
#include <functional>

namespace kavade {

/// Calls `run(number)` for each number below `count`, each on its own thread as far as the system
/// allows, and waits for them all. This thread is number 0. The first exception is then rethrown.
void run_on_threads(size_t count, const std::function<void(size_t)>& run);

/// A task is given the number of the thread that runs it, and returns its last step.
using OrderedTask = std::function<std::function<void()>(size_t)>;

/// Runs the tasks that `next_task` gives, until it gives an empty one. Their last steps run one at
/// a time and in the order of the tasks, and an exception is rethrown at its place in that order.
/// `next_task` is called by one thread at a time. No more threads start than there are tasks, and a
/// thread pauses while many steps are waiting, so memory is bounded.
void run_in_order(size_t threads, const std::function<OrderedTask()>& next_task);

/// How many more threads this thread's task may start. It is 0 unless the whole run has fewer tasks
/// than threads, and then the tasks share the others equally.
size_t spare_threads();

/// Whether every task before this thread's has had its last step. Outside a task it is true.
bool has_turn();

/// Runs the step now if this thread has its turn, and otherwise when the turn comes. Messages go
/// through here, so that their order does not depend on the number of threads.
void in_turn(std::function<void()> step);

}  // namespace kavade
