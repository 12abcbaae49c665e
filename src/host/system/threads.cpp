#include "system/threads.hpp"

#include <atomic>
#include <cassert>
#include <condition_variable>
#include <deque>
#include <exception>
#include <map>
#include <mutex>
#include <optional>
#include <system_error>
#include <utility>

namespace kavade {
namespace {

/// A task with its place in the order, and the steps that wait for its turn.
struct Job {
  size_t place;
  const std::atomic<size_t>* turn;
  OrderedTask task{};
  std::vector<std::function<void()>> steps{};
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
}

/// Does part of a job. An exception becomes a step, so that it is thrown in the job's turn.
void work_on(Job& job, const std::function<void()>& work) {
  const JobScope scope(&job);
  try {
    work();
  } catch (...) {
    job.steps.emplace_back([error = std::current_exception()] { std::rethrow_exception(error); });
  }
}

class OrderedRun {
 public:
  OrderedRun(size_t threads, const std::function<OrderedTask()>& next_task)
      : threads_(threads), next_task_(next_task) {}

  void run() {
    while (!has_ended_ && first_jobs_.size() < threads_) first_jobs_.push_back(make_job());
    const size_t tasks = first_jobs_.size() - (has_ended_ ? 1 : 0);
    std::vector<std::thread> others;
    try {
      for (size_t number = 1; number < tasks; ++number)
        others.emplace_back(&OrderedRun::work, this, number);
    } catch (const std::system_error&) {
      // The system allows no more threads, so those that have started share the work.
    }
    work(0);
    for (std::thread& other : others) other.join();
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

  std::optional<Job> take_job() {
    const std::lock_guard lock(taking_);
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
      std::exception_ptr failure;
      try {
        run_steps(next.mapped());
      } catch (...) {
        failure = std::current_exception();
      }
      lock.lock();
      failure_ = failure;
      if (!failure_) ++turn_;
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
};

}  // namespace

void run_in_order(size_t threads, const std::function<OrderedTask()>& next_task) {
  assert(threads > 0);
  OrderedRun(threads, next_task).run();
}

bool has_turn() { return current_job == nullptr || current_job->place == *current_job->turn; }

void in_turn(std::function<void()> step) {
  if (current_job == nullptr) return step();
  current_job->steps.push_back(std::move(step));
  if (has_turn()) run_steps(*current_job);
}

}  // namespace kavade
