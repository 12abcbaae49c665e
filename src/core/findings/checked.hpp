#pragma once

#include <cassert>
#include <optional>
#include <string>
#include <utility>

#include "findings/code.hpp"

namespace kavade {

/// Why a game's name, its rules, a position or an action cannot be accepted.
struct Refusal {
  Code code = Code::none;
  std::string message{};
};

/// What a step that gives nothing returns: nothing, if it went well.
using MaybeRefusal = std::optional<Refusal>;

/// A value, or else why there is none.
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
  T* operator->() { return &**this; }

 private:
  std::optional<T> value_;
  Refusal refusal_;
};

}  // namespace kavade
