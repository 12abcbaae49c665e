#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace kavade {

/// Typed text as the notation means it: digits of any script are ASCII, every kind of space is a
/// plain one, and invisible characters are gone. It knows where each part was typed.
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
  /// From these offsets on, the two texts run side by side again.
  struct Shift {
    size_t plain;
    size_t typed;
  };

  std::string_view typed_;
  std::string plain_;
  std::vector<Shift> shifts_;
};

/// For a tag's value that is read and not kept: PlainText's changes, and plain typography.
std::string plain_value(std::string_view typed);

}  // namespace kavade
