#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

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

/// A game's name, its rules or a position that cannot be accepted.
struct Refusal : std::runtime_error {
  Refusal(Code why, const std::string& message) : std::runtime_error(message), code(why) {}
  Code code;
};

}  // namespace kavade
