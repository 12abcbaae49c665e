#pragma once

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

}  // namespace kavade
