#include "system/machine.hpp"

#include <sched.h>

#include <algorithm>
#include <fstream>
#include <string>

namespace kavade {

size_t usable_cores() {
  cpu_set_t allowed;
  size_t cores =
      ::sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : CPU_SETSIZE;
  std::string group;
  for (std::ifstream groups("/proc/self/cgroup");
       std::getline(groups, group) && !group.starts_with("0::");) {
  }
  group.erase(0, 3);
  for (bool has_parent = true; has_parent;
       group.resize(group.empty() ? 0 : std::min(group.rfind('/'), group.size() - 1))) {
    has_parent = !group.empty();
    size_t quota = 0;
    size_t period = 0;
    if (std::ifstream("/sys/fs/cgroup" + group + "/cpu.max") >> quota >> period && period > 0)
      cores = std::min(cores, std::max<size_t>(quota / period, 1));
  }
  return cores;
}

ProcessorTime processor_time_of(pid_t process) {
  int64_t running = 0;
  int64_t waiting = 0;
  std::ifstream("/proc/" + std::to_string(process) + "/schedstat") >> running >> waiting;
  return {std::chrono::nanoseconds(running), std::chrono::nanoseconds(waiting)};
}

}  // namespace kavade
