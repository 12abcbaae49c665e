// Small string helpers for ASCII text: character tests, splitting, joining and numbers. None of
// them depends on the locale.

#pragma once

#include <array>
#include <cassert>
#include <charconv>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kavade {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr char to_lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c; }

/// A faster `to_lower` that also changes some other characters. Use it only to compare with a
/// letter.
constexpr char lower_letter(char c) { return static_cast<char>(c | 0x20); }

constexpr bool is_letter(char c) { return lower_letter(c) >= 'a' && lower_letter(c) <= 'z'; }
constexpr bool is_letter_or_digit(char c) { return is_letter(c) || is_digit(c); }
constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

constexpr bool equal_ignoring_case(std::string_view a, std::string_view b) {
  if (a.size() != b.size()) return false;
  for (size_t i = 0; i < a.size(); ++i) {
    if (a[i] != b[i] && to_lower(a[i]) != to_lower(b[i])) return false;
  }
  return true;
}

constexpr std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

/// Removes the prefix if the text starts with it, and returns whether it did.
constexpr bool take_prefix(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

/// Counts the line feeds.
uint64_t count_lines(std::string_view text);

std::string lower_case(std::string_view text);

/// Lower-cases the text and removes spaces, hyphens and underscores, so that keywords match
/// loosely.
std::string squeezed(std::string_view text);

/// The pieces between separators, empty ones included.
std::vector<std::string_view> split(std::string_view text, char separator);
std::vector<std::string_view> split_words(std::string_view text);

/// Whether the word is one of those in a list that has spaces between them.
bool is_listed_word(std::string_view word, std::string_view list);

/// Removes the first word from `text` and returns it; empty when there is none.
std::string_view take_word(std::string_view& text);

std::string join(const std::vector<std::string>& items, std::string_view separator);

/// Joins items as in "a, b or c", where `last` is the "or".
std::string join_list(const std::vector<std::string>& items, std::string_view last);

/// Gives a count with its noun, as in "1 game" or "2 games".
std::string counted(uint64_t count, std::string_view noun);

/// Parses decimal digits with no sign. Fails on any other text, and on overflow.
std::optional<uint64_t> parse_unsigned(std::string_view text);

/// Parses a finite decimal number, which may have a minus sign and an exponent.
std::optional<double> parse_decimal(std::string_view text);

/// Like `parse_decimal`, but also accepts a leading plus sign.
inline std::optional<double> parse_signed_decimal(std::string_view text) {
  return parse_decimal(text.substr(text.starts_with('+') && !text.starts_with("+-") ? 1 : 0));
}

void append_number(std::string& out, uint64_t number);

/// The 64-bit FNV-1a hash. Unlike std::hash, it is the same on every machine and in every release.
uint64_t fingerprint(std::string_view text);

/// A string of fixed capacity on the stack. Appending single characters to it is several times
/// faster than to a std::string.
template <size_t capacity>
class ShortText {
 public:
  ShortText& operator+=(char c) {
    assert(size_ < capacity);
    bytes_[size_++] = c;
    return *this;
  }

  ShortText& operator+=(std::string_view text) {
    std::memcpy(&bytes_.at(size_ + text.size()) - text.size(), text.data(), text.size());
    size_ += text.size();
    return *this;
  }

  void add_number(int number) {
    size_ = static_cast<size_t>(
        std::to_chars(&bytes_[size_], bytes_.data() + capacity, number).ptr - bytes_.data());
  }

  char& back() { return bytes_[size_ - 1]; }
  void pop_back() { --size_; }
  bool empty() const { return size_ == 0; }
  std::string_view view() const { return {bytes_.data(), size_}; }

 private:
  std::array<char, capacity> bytes_;
  size_t size_ = 0;
};

}  // namespace kavade
