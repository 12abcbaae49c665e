// Implements unicode_data.hpp with the utf8proc library.

#include <utf8proc.h>

#include <cstdlib>
#include <memory>

#include "text/unicode_data.hpp"

namespace kavade {

CharacterKind kind_of_character(int code) {
  const utf8proc_property_t* property = utf8proc_get_property(code);
  if (property->category == UTF8PROC_CATEGORY_CF || property->ignorable != 0)
    return CharacterKind::invisible;
  if (property->category == UTF8PROC_CATEGORY_ZS) return CharacterKind::blank;
  return property->category == UTF8PROC_CATEGORY_ND ? CharacterKind::digit : CharacterKind::other;
}

int columns_of_character(int code) {
  // utf8proc gives a spacing vowel sign no width, but terminals follow wcwidth and give it one.
  return utf8proc_category(code) == UTF8PROC_CATEGORY_MC ? 1 : utf8proc_charwidth(code);
}

std::string folded_characters(const std::string& text) {
  utf8proc_uint8_t* mapped = nullptr;
  const auto size = utf8proc_map(
      reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &mapped,
      static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD |
                                     UTF8PROC_IGNORE));
  const std::unique_ptr<void, void (*)(void*)> owner(mapped, std::free);
  return size < 0 ? text : std::string(mapped, mapped + size);
}

}  // namespace kavade
