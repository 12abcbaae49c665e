#pragma once

#include <cerrno>
#include <stdexcept>
#include <string>
#include <system_error>

#include "findings/code.hpp"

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

inline void value_or_throw(const MaybeRefusal& refusal) {
  if (refusal) throw Refused(refusal->message);
}

template <class T>
T value_or_throw(Checked<T> checked) {
  if (!checked) throw Refused(checked.refusal().message);
  return std::move(*checked);
}

}  // namespace kavade
