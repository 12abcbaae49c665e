#include "notation/decoder.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "findings/finding.hpp"
#include "text/find_byte.hpp"
#include "text/front_advice.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace kavade {
namespace {

using namespace std::string_view_literals;

/// A file's kind is told from this many bytes, and a line's end is sought in as many.
constexpr size_t window = 4096;

struct ByteOrderMark {
  std::string_view bytes;
  std::string_view encoding;
  size_t unit;
};

/// The mark of UTF-32LE starts with that of UTF-16LE, and so comes before it.
constexpr std::array<ByteOrderMark, 5> byte_order_marks{{{"\xEF\xBB\xBF", "", 1},
                                                         {"\xFF\xFE\0\0"sv, "UTF-32LE", 4},
                                                         {"\0\0\xFE\xFF"sv, "UTF-32BE", 4},
                                                         {"\xFF\xFE", "UTF-16LE", 2},
                                                         {"\xFE\xFF", "UTF-16BE", 2}}};

constexpr std::string_view unknown_binary = translatable(
    "{file} is a binary file, or UTF-16 with no byte-order mark; save it as UTF-8 text, CSV, .xlsx "
    "or .ods, or name its encoding");

/// The message that says what a file is if it is not text. Otherwise it is empty.
std::string_view binary_kind_of(std::string_view head, bool is_utf8) {
  constexpr std::array<std::array<std::string_view, 2>, 8> signatures{{
      {"PK\x03\x04",
       translatable("{file} is a zip archive within a compressed file; unpack it first")},
      {"\xD0\xCF\x11\xE0",
       translatable("{file} is a workbook with a password, or an old Word or Excel document; save "
                    "it as plain text, CSV or .xlsx, with no password")},
      {"{\\rtf", translatable("{file} is a rich text document; save it as plain text")},
      {"<!doctype html", translatable("{file} is a web page; if it holds games, open it in a "
                                      "browser, and download them from Keep")},
      {"%PDF-", translatable("{file} is a PDF file; copy its text into a plain text file")},
      {"\xFF\xD8\xFF", translatable("{file} is a picture; type its text into a plain text file")},
      {"\x1F\x8B", translatable("{file} is compressed with gzip; unpack it first")},
      {"\x28\xB5\x2F\xFD", translatable("{file} is compressed with zstd; unpack it first")},
  }};
  for (const auto& [signature, kind] : signatures) {
    if (head.starts_with(signature)) return kind;
  }
  const auto controls = static_cast<size_t>(std::ranges::count_if(head, [](char c) {
    return static_cast<unsigned char>(c) < ' ' && !is_space(c) && c != '\x1A';
  }));
  if (!is_utf8 || 50 * controls <= head.size()) return "";
  // A file that names a game is text, whatever else has got into it.
  const std::string lower = lower_case(head);
  if (lower.find("[game ") != std::string::npos || lower.find("\"game\"") != std::string::npos)
    return "";
  return unknown_binary;
}

/// How many bytes at the start of the text are whole characters of UTF-8.
size_t valid_utf8_length(std::string_view text) {
  const auto is_wide = [](auto c, auto /*next*/) { return c >= 0x80; };
  const char* end = end_of(text);
  const char* at = find_rare_byte(text.data(), end, is_wide);
  while ((at = find_byte<64>(at, end, is_wide)) != end) {
    do {
      const Character next = first_character(text_between(at, end));
      if (next.code < 0) return static_cast<size_t>(at - text.data());
      at += next.size;
    } while (at != end && is_wide(static_cast<unsigned char>(*at), 0));
  }
  return text.size();
}

/// UTF-8 needs only to be checked, so it is read even on a system that has no converters.
Converted copy_utf8(std::string_view& bytes, std::string& out) {
  constexpr size_t longest_character = 4;
  const size_t valid = valid_utf8_length(bytes);
  out += bytes.substr(0, valid);
  bytes.remove_prefix(valid);
  if (bytes.empty()) return Converted::all;
  return bytes.size() < longest_character &&
                 std::ranges::all_of(bytes.substr(1), is_continuation_byte)
             ? Converted::up_to_unfinished_character
             : Converted::up_to_invalid_bytes;
}

/// Where to cut text that more will follow: after its last line, or in a very long one anywhere but
/// inside a character or a CRLF.
size_t safe_cut(std::string_view text) {
  const size_t tail = text.size() - std::min(text.size(), window);
  if (const size_t end = text.substr(tail).rfind('\n'); end != std::string_view::npos)
    return tail + end + 1;
  if (tail == 0) return 0;
  size_t cut = text.size() - 1;
  while (text.size() - cut < 4 && is_continuation_byte(text[cut])) --cut;
  return cut;
}

std::string take_tail(std::string& text, size_t from) {
  std::string tail = text.substr(from);
  text.resize(from);
  return tail;
}

}  // namespace

MaybeRefusal check_encoding(const std::string& name) {
  if (open_converter(name)) return std::nullopt;
  return Refusal{Code::undecodable,
                 "unknown encoding " + in_quotes(name) +
                     "; `iconv -l` lists the names, such as UTF-16LE and WINDOWS-1251"};
}

Decoder::Decoder(ByteSource& source, std::string encoding, bool was_decoded)
    : source_(source), encoding_(std::move(encoding)), was_decoded_(was_decoded) {
  ended_ = source_.read(undecoded_, window) < window;
  for (const ByteOrderMark& mark : byte_order_marks) {
    if (!undecoded_.starts_with(mark.bytes)) continue;
    encoding_ = mark.encoding;
    break;
  }
  if (equal_ignoring_case(encoding_, "UTF-8")) encoding_.clear();
  // After a damaged unit of UTF-16 or UTF-32, the next one starts a whole unit on.
  for (const ByteOrderMark& wide : byte_order_marks) {
    if (equal_ignoring_case(encoding_, wide.encoding)) unit_ = wide.unit;
  }
  converter_ = encoding_.empty() ? copy_utf8 : open_converter(encoding_);
  binary_kind_ =
      converter_
          ? binary_kind_of(undecoded_, encoding_.empty())
          : translatable("{file} is in an encoding that cannot be read here; save it as UTF-8");
}

bool Decoder::read(std::string& out, size_t count) {
  if (!converter_) return false;
  const size_t start = out.size();
  out += std::exchange(unfinished_line_, "");
  const auto has_more = [&] { return !ended_ || !undecoded_.empty(); };
  for (const size_t enough = out.size() + (count + 1) / 2; has_more() && out.size() < enough;)
    decode_more(out, count);
  if (std::exchange(is_first_read_, false) && out.compare(start, 3, "\uFEFF") == 0)
    out.erase(start, 3);
  has_lost_characters_ |= was_decoded_ && out.find(lost_character, start) != std::string::npos;
  if (has_more())
    unfinished_line_ = take_tail(out, start + safe_cut(std::string_view(out).substr(start)));
  for (size_t at = out.find('\r', start); at != std::string::npos; at = out.find('\r', at + 1)) {
    if (out[at + 1] != '\n') out[at] = '\n';
  }
  return has_more();
}

/// Bytes that are not valid are marked and passed over, so that one damaged game does not stop the
/// others.
void Decoder::decode_more(std::string& out, size_t count) {
  if (!ended_ && encoding_.empty()) {
    // UTF-8 is read straight into its place, and only what follows a fault is taken out again.
    const size_t start = out.size();
    out += undecoded_;
    ended_ = source_.read(out, count) < count;
    undecoded_ = take_tail(out, start + valid_utf8_length(std::string_view(out).substr(start)));
  } else if (!ended_) {
    ended_ = source_.read(undecoded_, count) < count;
  }
  std::string_view rest = undecoded_;
  while (!rest.empty()) {
    const Converted converted = converter_(rest, out);
    if (converted == Converted::all) break;
    if (converted == Converted::up_to_unfinished_character && !ended_) break;
    out += lost_character;
    has_lost_characters_ = true;
    rest.remove_prefix(std::min(unit_, rest.size()));
  }
  if (ended_) converter_(rest, out);
  undecoded_.erase(0, undecoded_.size() - rest.size());
}

std::string Decoder::why_not_text(std::string_view file) const {
  assert(!is_text());
  std::string message = tr(binary_kind_, {{"file", file}});
  if (binary_kind_ != unknown_binary) return message;
  return with_advice(std::move(message), FrontAdvice::name_encoding, {{"encoding", "UTF-16LE"}});
}

std::string Decoder::fault() const {
  if (!has_lost_characters_) return "";
  if (!encoding_.empty()) {
    return tr(
        "these bytes are not valid {encoding}, so a letter is lost here; save the file as UTF-8 "
        "(\"CSV UTF-8\" in Excel), or name its right encoding",
        {{"encoding", encoding_}});
  }
  return with_advice(
      tr("these bytes are not valid UTF-8, so a letter is lost here; save the file as UTF-8 (\"CSV "
         "UTF-8\" in Excel), or name its encoding, which is likely to be WINDOWS-1252"),
      FrontAdvice::name_encoding, {{"encoding", "WINDOWS-1252"}});
}

}  // namespace kavade
