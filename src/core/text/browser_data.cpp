// Unicode's tables, from the script that loaded the core.

#include "text/converter.hpp"
#include "text/unicode_data.hpp"

extern "C" {
[[clang::import_name("kindOf")]] int browser_kind_of(int code);
[[clang::import_name("columnsOf")]] int browser_columns_of(int code);

/// Returns the size of the folded text, and writes it if there is room.
[[clang::import_name("fold")]] size_t browser_fold(const char* text, size_t size, char* out,
                                                   size_t room);
}

namespace kavade {

CharacterKind kind_of_character(int code) {
  return static_cast<CharacterKind>(browser_kind_of(code));
}

int columns_of_character(int code) { return browser_columns_of(code); }

std::string folded_characters(const std::string& text) {
  std::string folded(browser_fold(text.data(), text.size(), nullptr, 0), '\0');
  browser_fold(text.data(), text.size(), folded.data(), folded.size());
  return folded;
}

/// The script has decoded whatever is not UTF-8.
Converter open_converter(const std::string& /*encoding*/) { return {}; }

}  // namespace kavade
