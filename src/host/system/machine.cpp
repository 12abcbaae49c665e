#include "system/machine.hpp"

#include <fmt/format.h>
#include <sched.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/un.h>

#include <algorithm>
#include <ctime>
#include <fstream>
#include <string>
#include <vector>

#include "system/failure.hpp"

namespace kavade {
namespace {

/// The folder of this process's control group, and those above it.
std::vector<std::string> control_groups() {
  std::string group;
  for (std::ifstream groups("/proc/self/cgroup");
       std::getline(groups, group) && !group.starts_with("0::");) {
  }
  group.erase(0, 3);
  std::vector<std::string> folders{"/sys/fs/cgroup"};
  for (; !group.empty(); group.resize(std::min(group.rfind('/'), group.size() - 1)))
    folders.push_back("/sys/fs/cgroup" + group);
  return folders;
}

cpu_set_t allowed_cores() {
  cpu_set_t allowed;
  if (::sched_getaffinity(0, sizeof allowed, &allowed) != 0)
    throw system_failure("cannot list the cores");
  return allowed;
}

}  // namespace

size_t usable_cores() {
  cpu_set_t allowed;
  size_t cores =
      ::sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : CPU_SETSIZE;
  for (const std::string& group : control_groups()) {
    size_t quota = 0;
    size_t period = 0;
    if (std::ifstream(group + "/cpu.max") >> quota >> period && period > 0)
      cores = std::min(cores, std::max<size_t>(quota / period, 1));
  }
  return cores;
}

/// The token is a name in Linux's abstract namespace for sockets. Only one socket can hold it, it
/// leaves no file, and it is freed however its process ends. Nothing listens on it.
CoreClaim::CoreClaim() : token_(::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
  const cpu_set_t allowed = allowed_cores();
  for (size_t sharers = 0;; ++sharers) {
    for (core_ = 0; core_ < CPU_SETSIZE; ++core_) {
      if (!CPU_ISSET(core_, &allowed)) continue;
      sockaddr_un name{AF_UNIX, {}};
      fmt::format_to(&name.sun_path[1], "kavade core {} {}", core_, sharers);
      if (::bind(token_.get(), reinterpret_cast<const sockaddr*>(&name), sizeof name) == 0) return;
      if (errno != EADDRINUSE) throw system_failure("cannot choose a core");
    }
  }
}

CorePin::CorePin(size_t core) : allowed_(allowed_cores()) {
  cpu_set_t chosen{};
  CPU_SET(core, &chosen);
  if (::sched_setaffinity(0, sizeof chosen, &chosen) != 0)
    throw system_failure("cannot choose a core");
}

void allow_open_files(size_t count) {
  constexpr size_t already_open = 512;
  rlimit files{};
  if (::getrlimit(RLIMIT_NOFILE, &files) != 0 || files.rlim_cur >= count + already_open) return;
  files.rlim_cur = std::min<rlim_t>(count + already_open, files.rlim_max);
  ::setrlimit(RLIMIT_NOFILE, &files);
}

uint64_t available_memory() {
  uint64_t bytes = UINT64_MAX;
  std::ifstream memory("/proc/meminfo");
  for (std::string word; memory >> word;) {
    if (uint64_t kibibytes = 0; word == "MemAvailable:" && memory >> kibibytes)
      bytes = 1024 * kibibytes;
  }
  for (const std::string& group : control_groups()) {
    if (uint64_t limit = 0; std::ifstream(group + "/memory.max") >> limit)
      bytes = std::min(bytes, limit);
  }
  return bytes;
}

ProcessorTime processor_time_of(pid_t process) {
  int64_t running = 0;
  int64_t waiting = 0;
  std::ifstream("/proc/" + std::to_string(process) + "/schedstat") >> running >> waiting;
  return {std::chrono::nanoseconds(running), std::chrono::nanoseconds(waiting)};
}

std::string today() {
  const std::time_t now = std::time(nullptr);
  std::tm local{};
  ::localtime_r(&now, &local);
  return fmt::format("{:04}-{:02}-{:02}", local.tm_year + 1900, local.tm_mon + 1, local.tm_mday);
}

}  // namespace kavade
