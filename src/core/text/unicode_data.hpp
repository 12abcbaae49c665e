#pragma once

// All that we ask of Unicode's tables. They are utf8proc's, or in a browser its own.

#include <cstdint>
#include <string>

namespace kavade {

enum class CharacterKind : uint8_t { other, blank, invisible, digit };

CharacterKind kind_of_character(int code);

/// The columns that a terminal gives it.
int columns_of_character(int code);

/// Decomposed, in one letter case, and with nothing invisible. Text that is not UTF-8 stays as it
/// is.
std::string folded_characters(const std::string& text);

}  // namespace kavade
