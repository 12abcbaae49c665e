// The codes of all errors and warnings, and Checked<T>, with which the core returns a failure
// instead of throwing.

#pragma once

#include <cassert>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace kavade {

enum class Severity : uint8_t { warning, error };

/// What is wrong. A legality check returns `none` for a legal action.
enum class Code : uint8_t {
  none,
#define KAVADE_CODE(identifier, name, severity) identifier,
#include "findings/codes.def"
#undef KAVADE_CODE
};

std::string_view name_of(Code code);
Severity severity_of(Code code);

/// Why a game's name, its rules, a position or an action cannot be accepted.
struct Refusal {
  Code code = Code::none;
  std::string message{};
};

/// The result of an operation that has no value to return. It is empty on success.
using MaybeRefusal = std::optional<Refusal>;

/// Holds a value or the reason that there is none, like std::expected<T, Refusal>.
template <class T>
class [[nodiscard]] Checked {
 public:
  Checked(T value) : value_(std::move(value)) {}
  Checked(Refusal refusal) : refusal_(std::move(refusal)) {}

  explicit operator bool() const { return value_.has_value(); }
  const Refusal& refusal() const { return refusal_; }

  T& operator*() {
    assert(value_);
    return *value_;
  }
  const T& operator*() const {
    assert(value_);
    return *value_;
  }
  T* operator->() { return &**this; }
  const T* operator->() const { return &**this; }

 private:
  std::optional<T> value_;
  Refusal refusal_;
};

}  // namespace kavade
