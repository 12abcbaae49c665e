// Normalises typed or pasted text before it is parsed, and maps offsets back to the original so
// that errors point at what was typed.

#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace kavade {

/// A normalised copy of some text: digits of any script become ASCII, every kind of space becomes a
/// plain one, and invisible characters are removed.
class PlainText {
 public:
  PlainText() = default;
  explicit PlainText(std::string_view typed) { assign(typed); }

  /// The typed text must outlive this.
  void assign(std::string_view typed);

  std::string_view typed() const { return typed_; }
  std::string_view text() const { return shifts_.empty() ? typed_ : plain_; }

  /// Where the character at this offset of text() was typed.
  const char* typed_at(size_t offset) const;

  /// The offset in text() of a typed character, or of the next one that is not invisible.
  size_t offset_of(const char* typed) const;

 private:
  /// A pair of matching offsets, recorded after each character whose length changed.
  struct Shift {
    size_t plain;
    size_t typed;
  };

  std::string_view typed_;
  std::string plain_;
  std::vector<Shift> shifts_;
};

/// Applies both PlainText and `plain_typography`. It is for values that are parsed, not for those
/// that are written back.
std::string plain_value(std::string_view typed);

}  // namespace kavade
