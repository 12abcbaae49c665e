#pragma once

#include <cstdint>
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

}  // namespace kavade
