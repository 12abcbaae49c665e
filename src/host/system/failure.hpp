#pragma once

#include <cerrno>
#include <stdexcept>
#include <string>
#include <system_error>

#include "findings/checked.hpp"

namespace kavade {

/// The job could not be done: exit code 2.
struct Failure : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// "`what`: the system's reason".
inline Failure system_failure(const std::string& what, int error = errno) {
  return Failure{what + ": " + std::generic_category().message(error)};
}

/// What the core has refused.
struct Refused : Failure {
  using Failure::Failure;
};

inline void accepted(const MaybeRefusal& refusal) {
  if (refusal) throw Refused(refusal->message);
}

template <class T>
T accepted(Checked<T> checked) {
  if (!checked) throw Refused(checked.refusal().message);
  return std::move(*checked);
}

}  // namespace kavade
