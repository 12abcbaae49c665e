#include "system/out_of_memory.hpp"

#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <new>

#include "system/output.hpp"

namespace kavade {

void report_out_of_memory() {
  ProgressLine::clear();
  std::fputs("kavade: out of memory\n", stderr);
}

void exit_if_memory_runs_out(int status) {
  // A terminate handler cannot always see the exception, so the allocator leaves word for it.
  static std::atomic<bool> has_run_out = false;
  static const int exit_status = status;
  std::set_new_handler([] {
    has_run_out = true;
    throw std::bad_alloc();
  });
  static const std::terminate_handler usual_handler = std::get_terminate();
  std::set_terminate([] {
    if (!has_run_out) usual_handler();
    report_out_of_memory();
    std::_Exit(exit_status);
  });
}

}  // namespace kavade
