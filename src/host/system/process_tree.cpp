#include "system/process_tree.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <ctime>
#include <filesystem>
#include <fstream>

#include "text/words.hpp"

namespace kavade {
namespace {

/// Empty if the process has gone.
std::string process_file(pid_t process, std::string_view name) {
  std::string text;
  std::getline(std::ifstream(fmt::format("/proc/{}/{}", process, name)), text, '\0');
  return text;
}

uint64_t bytes_in_status(std::string_view status, std::string_view label) {
  const size_t line = status.find(label);
  if (line == std::string_view::npos) return 0;
  status.remove_prefix(line + label.size());
  return 1024 * parse_unsigned(take_word(status)).value_or(0);
}

std::chrono::nanoseconds time_with_ended_children(pid_t process) {
  clockid_t clock{};
  timespec own{};
  if (::clock_getcpuclockid(process, &clock) == 0) ::clock_gettime(clock, &own);
  std::chrono::nanoseconds time =
      std::chrono::seconds(own.tv_sec) + std::chrono::nanoseconds(own.tv_nsec);
  // These are cutime and cstime in proc(5), counted from the end of the program's name.
  const std::string stat = process_file(process, "stat");
  const auto fields = split_words(std::string_view(stat).substr(stat.rfind(')') + 1));
  const auto tick = std::chrono::nanoseconds(std::chrono::seconds(1)) / ::sysconf(_SC_CLK_TCK);
  for (size_t field = 13; field <= 14 && field < fields.size(); ++field)
    time += parse_unsigned(fields[field]).value_or(0) * tick;
  return time;
}

}  // namespace

std::vector<pid_t> process_tree(pid_t root, size_t limit) {
  namespace fs = std::filesystem;
  std::vector<pid_t> tree{root};
  for (size_t next = 0; next < tree.size() && tree.size() <= limit; ++next) {
    std::error_code gone;
    for (fs::directory_iterator thread(fmt::format("/proc/{}/task", tree[next]), gone);
         thread != fs::directory_iterator(); thread.increment(gone)) {
      std::ifstream children(thread->path() / "children");
      for (pid_t child = 0; children >> child;) tree.push_back(child);
    }
  }
  return tree;
}

ResourceUsage usage_of(const std::vector<pid_t>& processes) {
  ResourceUsage usage;
  uint64_t resident = 0;
  for (const pid_t process : processes) {
    const std::string status = process_file(process, "status");
    // Forked processes share pages, which the proportional set size counts once in all. It is
    // slower to read, and a process may forbid it.
    const uint64_t share =
        processes.size() > 1 ? bytes_in_status(process_file(process, "smaps_rollup"), "\nPss:") : 0;
    resident += share > 0 ? share : bytes_in_status(status, "\nVmRSS:");
    usage.add({time_with_ended_children(process), bytes_in_status(status, "\nVmHWM:")});
  }
  usage.peak_bytes = std::max(usage.peak_bytes, resident);
  return usage;
}

}  // namespace kavade
