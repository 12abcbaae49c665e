
#include <fmt/format.h>
#include <sys/mman.h>

#include <atomic>
#include <filesystem>

#include "rules/catalogue.hpp"
#include "search/exact/value_iteration.hpp"
#include "system/failure.hpp"
#include "system/interrupt.hpp"
#include "system/machine.hpp"
#include "system/output.hpp"
#include "system/replacement.hpp"
#include "system/threads.hpp"
#include "tables/table_file.hpp"

namespace kavade {
namespace {

std::string size_text(uint64_t bytes) {
  const double megabytes = std::ceil(static_cast<double>(bytes) / 1e6);
  return megabytes < 1000 ? fmt::format("{} MB", megabytes)
                          : fmt::format("{:.1f} GB", megabytes / 1000);
}

/// On a terminal one line that rewrites itself, and elsewhere a line for each sweep.
class SweepReport {
 public:
  void operator()(const SweepProgress& progress) {
    if (stop_requested()) throw Interrupted();
    std::string text = fmt::format("sweep {}", progress.sweep);
    if (line_.is_due()) text += fmt::format(", {:.0f}%", 100 * progress.done);
    if (progress.sweep > 1) {
      text += fmt::format("; the last changed values by up to {:.6f} (done under {:.6f})",
                          progress.last_change, settled_change);
    }
    if (line_.is_due()) line_.show(text);
    if (!line_.is_on_terminal() && progress.done == 0) remark(text);
  }

 private:
  ProgressLine line_;
};

}  // namespace

void make_table(const State& state, size_t jobs) {
  const TableLayout layout{Singhasan(state.options())};
  const uint64_t memory = layout.slots() * sizeof(float);
  const std::string needs = fmt::format("{} needs {} of memory, and {} on disk", rules_text(state),
                                        size_text(memory), size_text(table_file_size(layout)));
  if (const uint64_t free = available_memory(); memory > free)
    throw Failure(fmt::format("{}; only {} of memory is free", needs, size_text(free)));

  const std::string path = table_path(state);
  if (path.empty()) throw Failure("there is no cache folder; name a folder in KAVADE_TABLES");
  const std::string folder = std::filesystem::path(path).parent_path();
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) throw system_failure("cannot make the folder " + folder, error.value());
  if (const uint64_t free = std::filesystem::space(folder, error).available;
      table_file_size(layout) > free)
    throw Failure(fmt::format("{}; only {} is free in {}", needs, size_text(free), folder));
  Replacement file(path);

  // Fresh pages are zeros already, and those of impossible positions are never touched.
  void* const pages =
      ::mmap(nullptr, memory, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (pages == MAP_FAILED) throw system_failure(needs);
  const std::shared_ptr<void> mapping(pages, [memory](void* start) { ::munmap(start, memory); });
  ::madvise(pages, memory, MADV_HUGEPAGE);
  const std::span leads(static_cast<float*>(pages), layout.slots());

  remark(needs);
  const auto run = [&](size_t count, const std::function<void(size_t)>& work) {
    std::atomic<size_t> next = 0;
    run_on_threads(std::min(jobs, count), [&](size_t /*thread*/) {
      for (size_t task = next++; task < count; task = next++) work(task);
    });
  };
  SweepReport report;
  solve_singhasan(layout, leads, run, std::ref(report));
  write_table(file.output(), state, leads);
  file.commit();
}

}  // namespace kavade
