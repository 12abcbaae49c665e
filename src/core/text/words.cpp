#include "text/words.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdlib>

namespace kavade {

std::string lower_case(std::string_view text) {
  std::string result(text);
  std::ranges::transform(result, result.begin(), to_lower);
  return result;
}

std::string squeezed(std::string_view text) {
  std::string result = lower_case(text);
  std::erase_if(result, [](char c) { return is_space(c) || c == '-' || c == '_'; });
  return result;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  pieces.reserve(static_cast<size_t>(std::ranges::count(text, separator)) + 1);
  for (;;) {
    const size_t end = text.find(separator);
    pieces.push_back(text.substr(0, end));
    if (end == std::string_view::npos) return pieces;
    text.remove_prefix(end + 1);
  }
}

bool is_listed_word(std::string_view word, std::string_view list) {
  for (std::string_view each; !(each = take_word(list)).empty();) {
    if (each == word) return true;
  }
  return false;
}

std::string_view take_word(std::string_view& text) {
  size_t begin = 0;
  while (begin < text.size() && is_space(text[begin])) ++begin;
  size_t end = begin;
  while (end < text.size() && !is_space(text[end])) ++end;
  const std::string_view word = text.substr(begin, end - begin);
  text.remove_prefix(end);
  return word;
}

std::vector<std::string_view> split_words(std::string_view text) {
  std::vector<std::string_view> words;
  for (auto word = take_word(text); !word.empty(); word = take_word(text)) words.push_back(word);
  return words;
}

std::string join(const std::vector<std::string>& items, std::string_view separator) {
  std::string result;
  for (size_t i = 0; i < items.size(); ++i) {
    if (i > 0) result += separator;
    result += items[i];
  }
  return result;
}

std::string join_list(const std::vector<std::string>& items, std::string_view last) {
  if (items.size() < 2) return join(items, "");
  return join({items.begin(), items.end() - 1}, ", ") + " " + std::string(last) + " " +
         items.back();
}

std::string counted(uint64_t count, std::string_view noun) {
  return std::to_string(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

std::optional<uint64_t> parse_unsigned(std::string_view text) {
  uint64_t value = 0;
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error != std::errc() || stop != end) return std::nullopt;
  return value;
}

std::optional<double> parse_decimal(std::string_view text) {
  // libc++ has no from_chars for doubles, and strtod's decimal point depends on the locale. So the
  // number is rewritten without a point: 1.25 becomes 125e-2.
  const std::string_view figures = text.substr(0, text.find_first_of("eE"));
  const size_t point = std::min(figures.find('.'), figures.size());
  const std::string_view fraction = figures.substr(std::min(point + 1, figures.size()));
  const std::string digits = std::string(figures.substr(0, point)).append(fraction);
  const size_t sign = text.starts_with('-') ? 1 : 0;
  if (digits.size() == sign ||
      !std::all_of(digits.begin() + static_cast<ptrdiff_t>(sign), digits.end(), is_digit))
    return std::nullopt;
  int64_t exponent = 0;
  if (figures.size() < text.size()) {
    const std::string_view power = text.substr(figures.size() + 1);
    const auto size =
        parse_unsigned(power.substr(power.starts_with('-') || power.starts_with('+') ? 1 : 0));
    if (!size || *size > INT32_MAX) return std::nullopt;
    exponent = (power.starts_with('-') ? -1 : 1) * static_cast<int64_t>(*size);
  }
  const double value = std::strtod(
      (digits + "e" + std::to_string(exponent - std::ssize(fraction))).c_str(), nullptr);
  return std::isfinite(value) ? std::optional(value) : std::nullopt;
}

void append_number(std::string& out, uint64_t number) {
  if (number < 10) return out.push_back(static_cast<char>('0' + number));
  std::array<char, 20> digits{};
  const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
  for (const char* digit = digits.data(); digit != end; ++digit) out += *digit;
}

uint64_t fingerprint(std::string_view text) {
  uint64_t hash = 0xCBF29CE484222325U;
  for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001B3U;
  return hash;
}

uint64_t count_lines(std::string_view text) {
  // A one-byte counter lets the compiler compare a whole vector register at a time.
  constexpr size_t block = 240;
  uint64_t total = 0;
  for (; text.size() >= block; text.remove_prefix(block)) {
    uint8_t count = 0;
    for (size_t at = 0; at < block; ++at) count += text[at] == '\n' ? 1 : 0;
    total += count;
  }
  return total + static_cast<uint64_t>(std::ranges::count(text, '\n'));
}

}  // namespace kavade
