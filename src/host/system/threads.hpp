// Two ways to use several cores: run one function on each of N threads, or run a stream of tasks in
// parallel and get their results in order.

#pragma once

#include <cassert>
#include <condition_variable>
#include <exception>
#include <map>
#include <mutex>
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

/// Runs a stream of tasks on several threads, and calls `deliver` with each result in task order.
/// Each thread gets its own worker from `make_worker`. Its `take()` is called under a lock to fetch
/// a task, and returns false when none is left; its `work()` returns the Result. A thread pauses
/// while too many results are waiting, so memory is bounded. The first exception is rethrown.
template <class Result, class MakeWorker, class Deliver>
void run_in_order(size_t threads, MakeWorker make_worker, Deliver deliver) {
  assert(threads > 0);
  std::mutex taking;
  std::mutex delivering;
  std::condition_variable has_room;
  std::map<size_t, Result> waiting;
  size_t taken = 0;
  size_t delivered = 0;
  std::exception_ptr failure;

  const auto work_until_done = [&] {
    auto worker = make_worker();
    for (;;) {
      std::unique_lock take_lock(taking);
      if (!worker.take()) return;
      const size_t ticket = taken++;
      take_lock.unlock();
      Result result = worker.work();

      std::unique_lock lock(delivering);
      if (failure) return;
      waiting.emplace(ticket, std::move(result));
      for (; !waiting.empty() && waiting.begin()->first == delivered; ++delivered) {
        deliver(waiting.extract(waiting.begin()).mapped());
      }
      has_room.notify_all();
      has_room.wait(lock, [&] { return failure || waiting.size() < 4 * threads; });
    }
  };
  const auto run = [&](size_t /*thread*/) {
    try {
      work_until_done();
    } catch (...) {
      const std::lock_guard lock(delivering);
      if (!failure) failure = std::current_exception();
      has_room.notify_all();
    }
  };
  run_on_threads(threads, run);
  if (failure) std::rethrow_exception(failure);
}

}  // namespace kavade
