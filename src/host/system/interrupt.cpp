#include "system/interrupt.hpp"

#include <sys/eventfd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <initializer_list>

namespace kavade {
namespace {

std::atomic<bool> stop_was_requested{false};

void on_interrupt(int /*signal*/) {
  const int saved = errno;
  request_stop();
  errno = saved;
}

}  // namespace

int stop_descriptor() {
  static const int descriptor = ::eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
  return descriptor;
}

void catch_interrupts() {
  // The descriptor is made now, because making it is not safe in a signal handler.
  stop_descriptor();
  struct sigaction action {};
  action.sa_handler = on_interrupt;
  for (const int signal : {SIGINT, SIGTERM}) ::sigaction(signal, &action, nullptr);
  // Under nohup a hang-up is ignored, and an overnight match must go on.
  struct sigaction old {};
  ::sigaction(SIGHUP, nullptr, &old);
  if (old.sa_handler != SIG_IGN) ::sigaction(SIGHUP, &action, nullptr);
  std::signal(SIGPIPE, SIG_IGN);
}

void request_stop() {
  stop_was_requested = true;
  ::eventfd_write(stop_descriptor(), 1);
}

bool stop_requested() { return stop_was_requested; }

}  // namespace kavade
