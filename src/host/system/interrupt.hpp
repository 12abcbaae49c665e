// Stopping cleanly on Ctrl-C. A long command calls `catch_interrupts` once, and its loops and waits
// then check `stop_requested` or poll `stop_descriptor`.

#pragma once

#include <exception>

namespace kavade {

/// Thrown to unwind a wait or a search once a stop has been requested.
struct Interrupted : std::exception {
  const char* what() const noexcept override { return "interrupted"; }
};

/// From now on SIGINT, SIGTERM and SIGHUP request a stop instead of killing the program, and
/// writing to a closed pipe fails instead of raising SIGPIPE.
void catch_interrupts();

void request_stop();
bool stop_requested();

/// A descriptor for `poll` that becomes readable, and stays so, once a stop has been requested.
int stop_descriptor();

}  // namespace kavade
