#pragma once

#include <cerrno>
#include <stdexcept>
#include <string>
#include <system_error>

namespace kavade {

/// The job could not be done: exit code 2.
struct Failure : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// "`what`: the system's reason".
inline Failure system_failure(const std::string& what, int error = errno) {
  return Failure{what + ": " + std::generic_category().message(error)};
}

}  // namespace kavade
