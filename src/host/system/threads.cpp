#include "system/threads.hpp"

#include <algorithm>
#include <atomic>
#include <cassert>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <exception>
#include <map>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>
#include <vector>

namespace kavade {
namespace {

/// A task with its place in the order, and the steps that wait for its turn.
struct Job {
  size_t place;
  const std::atomic<size_t>* turn;
  size_t spare_threads = 0;
  OrderedTask task{};
  std::vector<std::function<void()>> steps{};
  std::exception_ptr failure{};  ///< It is thrown after the steps.
};

thread_local Job* current_job = nullptr;

/// Makes a job the current one of this thread, for as long as the object lives.
class JobScope {
 public:
  explicit JobScope(Job* job) : outer_(std::exchange(current_job, job)) {}
  JobScope(const JobScope&) = delete;
  JobScope& operator=(const JobScope&) = delete;
  ~JobScope() { current_job = outer_; }

 private:
  Job* outer_;
};

void run_steps(Job& job) {
  const JobScope outside(nullptr);
  for (const auto& step : std::exchange(job.steps, {})) step();
  if (job.failure) std::rethrow_exception(job.failure);
}

/// Does part of a job. An exception is kept for the job's turn. Keeping it takes no memory, of
/// which there may be none left.
template <class Work>
void work_on(Job& job, Work work) {
  const JobScope scope(&job);
  try {
    work();
  } catch (...) {
    job.failure = std::current_exception();
  }
}

class OrderedRun {
 public:
  OrderedRun(size_t threads, const std::function<OrderedTask()>& next_task)
      : threads_(threads), next_task_(next_task) {}

  void run() {
    while (!has_ended_ && first_jobs_.size() < threads_) first_jobs_.push_back(make_job());
    const size_t busy = std::max<size_t>(first_jobs_.size() - (has_ended_ ? 1 : 0), 1);
    for (Job& job : first_jobs_) job.spare_threads = threads_ / busy - 1;
    run_on_threads(busy, [this](size_t thread) {
      try {
        work(thread);
      } catch (...) {
        fail();
      }
    });
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  /// The last job has no task, but it may have steps.
  Job make_job() {
    Job job{made_++, &turn_};
    work_on(job, [&] { job.task = next_task_(); });
    has_ended_ = !job.task;
    return job;
  }

  /// Ends the run with the current exception, and wakes the threads that wait for room.
  void fail() {
    const std::lock_guard lock(finishing_);
    if (!failure_) failure_ = std::current_exception();
    has_failed_ = true;
    has_room_.notify_all();
  }

  /// Making a job usually takes less time than waking a thread does, so a thread waits awake first.
  std::unique_lock<std::mutex> lock_for_taking() {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::microseconds(500);
    do {
      if (taking_.try_lock()) return {taking_, std::adopt_lock};
      std::this_thread::yield();
    } while (std::chrono::steady_clock::now() < deadline);
    return std::unique_lock(taking_);
  }

  std::optional<Job> take_job() {
    const std::unique_lock lock = lock_for_taking();
    if (has_failed_) return std::nullopt;
    if (first_jobs_.empty()) return has_ended_ ? std::nullopt : std::optional(make_job());
    Job job = std::move(first_jobs_.front());
    first_jobs_.pop_front();
    return job;
  }

  void work(size_t thread) {
    while (std::optional<Job> job = take_job()) {
      if (job->task) {
        work_on(*job, [&] {
          auto last_step = job->task(thread);
          job->steps.push_back(std::move(last_step));
        });
      }
      if (!hand_in(std::move(*job))) return;
    }
  }

  /// Runs the steps of each finished job whose turn has come. Returns false after a failure.
  bool hand_in(Job job) {
    constexpr size_t max_waiting_for_each_thread = 4;
    std::unique_lock lock(finishing_);
    finished_.emplace(job.place, std::move(job));
    while (!failure_ && finished_.contains(turn_)) {
      auto next = finished_.extract(turn_);
      lock.unlock();
      run_steps(next.mapped());
      lock.lock();
      ++turn_;
      has_room_.notify_all();
    }
    has_room_.wait(lock, [&] {
      return failure_ || finished_.size() < max_waiting_for_each_thread * threads_;
    });
    return !failure_;
  }

  size_t threads_;
  const std::function<OrderedTask()>& next_task_;

  std::mutex taking_;
  std::deque<Job> first_jobs_;
  size_t made_ = 0;
  bool has_ended_ = false;

  std::mutex finishing_;
  std::condition_variable has_room_;
  std::map<size_t, Job> finished_;
  std::atomic<size_t> turn_ = 0;
  std::exception_ptr failure_;
  std::atomic<bool> has_failed_ = false;  ///< The same news, for those that do not hold the lock.
};

}  // namespace

void run_on_threads(size_t count, const std::function<void(size_t)>& run) {
  std::mutex mutex;
  std::exception_ptr failure;
  const auto run_and_catch = [&](size_t number) {
    try {
      run(number);
    } catch (...) {
      const std::lock_guard lock(mutex);
      if (!failure) failure = std::current_exception();
    }
  };
  std::vector<std::thread> others;
  try {
    while (others.size() + 1 < count) others.emplace_back(run_and_catch, others.size() + 1);
  } catch (const std::exception&) {
    // The system allows no more threads, so this one takes the numbers that are left.
  }
  run_and_catch(0);
  for (size_t number = others.size() + 1; number < count; ++number) run_and_catch(number);
  for (std::thread& other : others) other.join();
  if (failure) std::rethrow_exception(failure);
}

void run_in_order(size_t threads, const std::function<OrderedTask()>& next_task) {
  assert(threads > 0);
  OrderedRun(threads, next_task).run();
}

size_t spare_threads() { return current_job != nullptr ? current_job->spare_threads : 0; }

bool has_turn() { return current_job == nullptr || current_job->place == *current_job->turn; }

void in_turn(std::function<void()> step) {
  if (current_job == nullptr) return step();
  current_job->steps.push_back(std::move(step));
  if (has_turn()) run_steps(*current_job);
}

}  // namespace kavade
