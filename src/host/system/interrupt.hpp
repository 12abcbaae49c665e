#pragma once

#include <exception>

namespace kavade {

/// Thrown out of a wait once a stop has been asked for.
struct Interrupted : std::exception {
  const char* what() const noexcept override { return "interrupted"; }
};

/// From now on Ctrl-C, SIGTERM and SIGHUP ask for a stop instead of killing the program, and a
/// closed pipe is a failed write.
void catch_interrupts();

void request_stop();
bool stop_requested();

/// Becomes readable, and stays so, once a stop has been asked for.
int stop_descriptor();

}  // namespace kavade
