// The exception by which host code gives up on a command. The core has no exceptions and returns a
// Refusal, which `value_or_throw` turns into one.

#pragma once

#include <cerrno>
#include <stdexcept>
#include <string>
#include <system_error>

#include "findings/code.hpp"
#include "text/translation.hpp"

namespace kavade {

/// The command cannot do its job. The program prints the message and exits with code 2.
struct Failure : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Makes a Failure such as "cannot write a.kgn: Permission denied" from `what` and an errno value.
inline Failure system_failure(const std::string& what, int error = errno) {
  return Failure{what + ": " + std::generic_category().message(error)};
}

inline Failure read_failure(std::string_view file, int error = errno) {
  return system_failure(tr("cannot read {file}", {{"file", file}}), error);
}

inline Failure write_failure(std::string_view file, int error = errno) {
  return system_failure(tr("cannot write {file}", {{"file", file}}), error);
}

/// A Failure that began as a Refusal from the core, such as an illegal move or a bad option.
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
