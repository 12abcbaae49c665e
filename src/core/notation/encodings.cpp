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

EncodingChange find_wide_text(std::string_view bytes) {
  // A title in another script may come between the mark and the first zero.
  constexpr size_t longest_without_zero = 512;
  size_t searched = 0;
  for (size_t zero = bytes.find('\0'); zero != std::string_view::npos;
       zero = bytes.find('\0', zero + 1)) {
    for (size_t at = std::max(searched, zero - std::min(zero, longest_without_zero)); at <= zero;
         ++at) {
      if (const WideEncoding* encoding = marked_encoding(bytes.substr(at))) return {at, encoding};
    }
    searched = zero + 1;
    const size_t order = zero == 0 || bytes[zero - 1] == '\n' ? 1 : 0;
    const size_t start = zero + order - 1;
    if (starts_unmarked_utf16(bytes.substr(start), order)) return {start, &wide_encodings[order]};
  }
  return {};
}

size_t find_end_of_wide_text(std::string_view bytes, const WideEncoding& encoding) {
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
      return stretch;
    if (here == other_order) return at;
    stretch = has_zero ? at + unit : at;
  }
  return looks_eight_bit(bytes.substr(stretch)) ? stretch : std::string_view::npos;
}

// Windows-1252 can be valid UTF-8 by chance, as É” is, so the line is judged as a whole. No
// European text has the bytes that start a letter of an Indian script, so those count even if it is
// cut short.
bool is_windows_1252(std::string_view line) {
  int for_utf8 = 0;
  int stray_bytes = 0;
  for (Character next{}; !line.empty(); line.remove_prefix(next.size)) {
    next = first_character(line);
    if (line.substr(0, 2) >= "\xE0\xA4" && line.substr(0, 2) <= "\xE0\xB7") return false;
    for_utf8 += next.size > 1 ? 1 : 0;
    stray_bytes += next.code < 0 ? 1 : 0;
  }
  return stray_bytes > 0 && stray_bytes >= for_utf8;
}

std::string_view binary_kind_of(std::string_view head, bool is_wide) {
  constexpr std::array<std::array<std::string_view, 2>, 7> signatures{{
      {"PK\x03\x04", "a zip archive within a compressed file; unpack it first"},
      {"\xD0\xCF\x11\xE0",
       "a workbook with a password, or an old Word or Excel document; save it as plain text, CSV "
       "or .xlsx, with no password"},
      {"{\\rtf", "a rich text document; save it as plain text"},
      {"%PDF-", "a PDF file; copy its text into a plain text file"},
      {"\xFF\xD8\xFF", "a picture; type its text into a plain text file"},
      {"\x1F\x8B", "compressed with gzip; unpack it first"},
      {"\x28\xB5\x2F\xFD", "compressed with zstd; unpack it first"},
  }};
  for (const auto& [signature, kind] : signatures) {
    if (head.starts_with(signature)) return kind;
  }
  if (const size_t wide = find_wide_text(head).at; wide > 0) head = head.substr(0, wide);
  const auto controls = static_cast<size_t>(std::ranges::count_if(head, [](char c) {
    return static_cast<unsigned char>(c) < ' ' && !is_space(c) && c != '\x1A';
  }));
  return !is_wide && 50 * controls > head.size() && !names_a_game(head)
             ? "a binary file; save it as plain text, CSV, .xlsx or .ods"
             : "";
}

}  // namespace kavade
