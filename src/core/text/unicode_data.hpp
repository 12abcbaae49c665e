// The few look-ups that need Unicode's tables. A native build answers them with utf8proc, and the
// WebAssembly build asks the browser.

#pragma once

#include <cstdint>
#include <string>

namespace kavade {

enum class CharacterKind : uint8_t { other, blank, invisible, digit };

CharacterKind kind_of_character(int code);

/// The number of terminal columns that the character takes.
int columns_of_character(int code);

/// Decomposes and case-folds the text, and removes invisible characters. Text that is not UTF-8 is
/// returned unchanged.
std::string folded_characters(const std::string& text);

}  // namespace kavade
