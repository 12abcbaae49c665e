#include "notation/encodings.hpp"

#include <algorithm>
#include <array>

#include "text/unicode.hpp"
#include "text/words.hpp"

namespace kavade {
namespace {

using namespace std::string_view_literals;

constexpr std::array wide_encodings{
    WideEncoding{"UTF-16LE", "\xFF\xFE"}, WideEncoding{"UTF-16BE", "\xFE\xFF"},
    WideEncoding{"UTF-32LE", "\xFF\xFE\0\0"sv}, WideEncoding{"UTF-32BE", "\0\0\xFE\xFF"sv}};

bool is_ascii_text(char c) { return is_space(c) || (c > ' ' && c <= '~'); }

/// Then the file is eight-bit text, whatever else has got into it.
bool names_a_game(std::string_view head) {
  const std::string lower = lower_case(head);
  return lower.find("[game ") != std::string::npos || lower.find("\"game\"") != std::string::npos;
}

const WideEncoding* marked_encoding(std::string_view bytes) {
  for (auto encoding = wide_encodings.rbegin(); encoding != wide_encodings.rend(); ++encoding) {
    if (bytes.starts_with(encoding->mark)) return &*encoding;
  }
  return nullptr;
}

/// With no mark, UTF-16 shows as ASCII letters that alternate with zeros.
bool starts_unmarked_utf16(std::string_view bytes, size_t order) {
  constexpr size_t telling_bytes = 12;
  if (bytes.size() < telling_bytes) return false;
  for (size_t i = 0; i < telling_bytes; i += 2) {
    if (bytes[i + 1 - order] != 0 || !is_ascii_text(bytes[i + order])) return false;
  }
  return true;
}

/// For bytes with no zero. Wide text in an Indian script has a tab, a line feed or a form feed for
/// every other byte, and in a Chinese one has no long run that would pass for ASCII.
bool looks_eight_bit(std::string_view bytes) {
  constexpr size_t telling_run = 24;
  size_t run = 0;
  size_t line_ends = 0;
  for (const char c : bytes) {
    const bool ends_line = c == '\n' || c == '\r';
    run = ends_line || (c >= ' ' && c <= '~') ? run + 1 : 0;
    line_ends = run == 0 ? 0 : line_ends + (ends_line ? 1 : 0);
    if (run >= telling_run && 3 * line_ends <= run) return true;
  }
  return lower_case(bytes).find("game") != std::string::npos;
}

}  // namespace

const WideEncoding* wide_encoding_of(std::string_view head) {
  if (const WideEncoding* encoding = marked_encoding(head)) return encoding;
  std::array<size_t, 2> ascii{};
  for (size_t i = 0; i + 1 < head.size(); i += 2) {
    if (head[i + 1] == 0 && is_ascii_text(head[i])) ++ascii[0];
    if (head[i] == 0 && is_ascii_text(head[i + 1])) ++ascii[1];
  }
  const size_t order = ascii[1] > ascii[0] ? 1 : 0;
  const bool is_wide = 8 * ascii[order] > head.size() && ascii[order] > 8 * ascii[1 - order];
  return is_wide && !names_a_game(head) ? &wide_encodings[order] : nullptr;
}

std::optional<WideText> find_wide_text(std::string_view bytes) {
  // A title in another script may come between the mark and the first zero.
  constexpr size_t longest_without_zero = 512;
  size_t searched = 0;
  for (size_t zero = bytes.find('\0'); zero != std::string_view::npos;
       zero = bytes.find('\0', zero + 1)) {
    for (size_t at = std::max(searched, zero - std::min(zero, longest_without_zero)); at <= zero;
         ++at) {
      if (const WideEncoding* encoding = marked_encoding(bytes.substr(at)))
        return WideText{at, encoding};
    }
    searched = zero + 1;
    const size_t order = zero == 0 || bytes[zero - 1] == '\n' ? 1 : 0;
    const size_t start = zero + order - 1;
    if (starts_unmarked_utf16(bytes.substr(start), order))
      return WideText{start, &wide_encodings[order]};
  }
  return std::nullopt;
}

WideEnd find_end_of_wide_text(std::string_view bytes, const WideEncoding& encoding, bool is_last) {
  constexpr size_t longest_tested = 1024;
  constexpr size_t shortest_tested = 8;
  const size_t unit = encoding.mark.size();
  const std::string other_order(encoding.mark.rbegin(), encoding.mark.rend());
  size_t stretch = 0;  // Where the units with no zero byte began.
  for (size_t at = 0; at + unit <= bytes.size(); at += unit) {
    const std::string_view here = bytes.substr(at, unit);
    const bool has_zero = here[0] == 0 || here[unit - 1] == 0;
    if (!has_zero && here != other_order && at - stretch < longest_tested) continue;
    if (at - stretch >= shortest_tested && looks_eight_bit(bytes.substr(stretch, at - stretch)))
      return {stretch, true};
    if (here == other_order) return {at, true};
    stretch = has_zero ? at + unit : at;
  }
  if (!is_last) return {stretch, false};
  return looks_eight_bit(bytes.substr(stretch)) ? WideEnd{stretch, true}
                                                : WideEnd{bytes.size(), false};
}

std::string_view binary_kind_of(std::string_view head) {
  constexpr std::array<std::array<std::string_view, 2>, 6> signatures{{
      {"PK\x03\x04", "a zip archive, such as a Word document"},
      {"\xD0\xCF\x11\xE0", "a Word or Excel document"},
      {"{\\rtf", "a rich text document"},
      {"%PDF-", "a PDF file"},
      {"\x1F\x8B", "compressed with gzip"},
      {"\x28\xB5\x2F\xFD", "compressed with zstd"},
  }};
  for (const auto& [signature, kind] : signatures) {
    if (head.starts_with(signature)) return kind;
  }
  if (const auto wide = find_wide_text(head); wide && wide->start > 0)
    head = head.substr(0, wide->start);
  const auto controls = static_cast<size_t>(std::ranges::count_if(head, [](char c) {
    return static_cast<unsigned char>(c) < ' ' && !is_space(c) && c != '\x1A';
  }));
  return 50 * controls > head.size() && !names_a_game(head) ? "a binary file" : "";
}

bool is_mostly_utf8(std::string_view line) {
  int balance = 0;
  bool has_stray_byte = false;
  while (!line.empty()) {
    const auto [code, size] = first_character(line);
    has_stray_byte |= code < 0;
    balance += (size > 1 ? 1 : 0) - (code < 0 ? 1 : 0);
    line.remove_prefix(size);
  }
  return !has_stray_byte || balance > 0;
}

}  // namespace kavade
