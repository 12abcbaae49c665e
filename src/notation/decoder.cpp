#include "notation/decoder.hpp"

#include <iconv.h>

#include <algorithm>
#include <array>

#include "system/failure.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace kavade {

class Decoder::Converter {
 public:
  Converter(const char* encoding, size_t unit)
      : handle_(::iconv_open("UTF-8", encoding)), unit_(unit) {
    if (reinterpret_cast<intptr_t>(handle_) == -1) {
      throw system_failure(std::string("cannot decode ") + encoding);
    }
  }
  Converter(const Converter&) = delete;
  Converter& operator=(const Converter&) = delete;
  ~Converter() { ::iconv_close(handle_); }

  /// Returns how many bytes of an unfinished character are left over. A unit that means nothing
  /// becomes U+FFFD, so that one damaged game does not stop the others.
  size_t convert(std::string_view bytes, std::string& out) {
    char* from = const_cast<char*>(bytes.data());
    size_t left = bytes.size();
    while (left > 0) {
      std::array<char, 4096> buffer;
      char* to = buffer.data();
      size_t room = buffer.size();
      const bool failed = ::iconv(handle_, &from, &left, &to, &room) == static_cast<size_t>(-1);
      const int error = failed ? errno : 0;
      out.append(buffer.data(), to);
      if (error == EINVAL) break;
      if (error == EILSEQ) {
        out += "\uFFFD";
        from += unit_;
        left -= unit_;
      }
    }
    return left;
  }

 private:
  iconv_t handle_;
  size_t unit_;
};

namespace {

using namespace std::string_view_literals;

constexpr size_t sniffed_bytes = 4096;

struct WideEncoding {
  const char* name;
  std::string_view mark;
};

/// Then the file is eight-bit text, whatever else has got into it.
bool names_a_game(std::string_view head) {
  const std::string lower = lower_case(head);
  return lower.find("[game ") != std::string::npos || lower.find("\"game\"") != std::string::npos;
}

const WideEncoding* wide_encoding_of(std::string_view head) {
  static constexpr std::array encodings{
      WideEncoding{"UTF-16LE", "\xFF\xFE"}, WideEncoding{"UTF-16BE", "\xFE\xFF"},
      WideEncoding{"UTF-32LE", "\xFF\xFE\0\0"sv}, WideEncoding{"UTF-32BE", "\0\0\xFE\xFF"sv}};
  for (auto encoding = encodings.rbegin(); encoding != encodings.rend(); ++encoding) {
    if (head.starts_with(encoding->mark)) return &*encoding;
  }
  // With no mark, UTF-16 shows as ASCII letters that alternate with zeros.
  std::array<size_t, 2> ascii{};
  for (size_t i = 0; i + 1 < head.size(); i += 2) {
    const auto is_text = [](char c) { return is_space(c) || (c > ' ' && c <= '~'); };
    if (head[i + 1] == 0 && is_text(head[i])) ++ascii[0];
    if (head[i] == 0 && is_text(head[i + 1])) ++ascii[1];
  }
  const size_t order = ascii[1] > ascii[0] ? 1 : 0;
  const bool is_wide = 8 * ascii[order] > head.size() && ascii[order] > 8 * ascii[1 - order];
  return is_wide && !names_a_game(head) ? &encodings[order] : nullptr;
}

std::string_view binary_kind_of(std::string_view head) {
  constexpr std::array<std::array<std::string_view, 2>, 5> signatures{{
      {"PK\x03\x04", "a zip archive, such as a Word document"},
      {"\xD0\xCF\x11\xE0", "a Word or Excel document"},
      {"{\\rtf", "a rich text document"},
      {"%PDF-", "a PDF file"},
      {"\x1F\x8B", "compressed with gzip"},
  }};
  for (const auto& [signature, kind] : signatures) {
    if (head.starts_with(signature)) return kind;
  }
  const auto controls = static_cast<size_t>(std::ranges::count_if(head, [](char c) {
    return static_cast<unsigned char>(c) < ' ' && !is_space(c) && c != '\x1A';
  }));
  return 50 * controls > head.size() && !names_a_game(head) ? "a binary file" : "";
}

/// Windows-1252 can be valid UTF-8 by chance, as É” is, so each line is judged as a whole.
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

void replace_lone_returns(std::string& text, size_t start) {
  for (size_t at = text.find('\r', start); at != std::string::npos; at = text.find('\r', at + 1)) {
    if (text[at + 1] != '\n') text[at] = '\n';
  }
}

}  // namespace

Decoder::Decoder(ByteSource& source) : source_(source) {
  source_.read(unconverted_, sniffed_bytes);
  if (const WideEncoding* encoding = wide_encoding_of(unconverted_)) {
    wide_ = std::make_unique<Converter>(encoding->name, encoding->mark.size());
    if (unconverted_.starts_with(encoding->mark)) unconverted_.erase(0, encoding->mark.size());
  } else {
    binary_kind_ = binary_kind_of(unconverted_);
    held_back_.swap(unconverted_);
    if (held_back_.starts_with("\uFEFF")) held_back_.erase(0, 3);
  }
}

Decoder::~Decoder() = default;

bool Decoder::read(std::string& out, size_t count) {
  const size_t start = out.size();
  out += held_back_;
  held_back_.clear();
  read_bytes(out, count);
  if (!ended_) hold_back_unfinished_line(out, start);
  if (!wide_ && !is_ascii(std::string_view(out).substr(start))) mend_eight_bit_lines(out, start);
  replace_lone_returns(out, start);
  return !ended_;
}

void Decoder::read_bytes(std::string& out, size_t count) {
  ended_ = source_.read(wide_ ? unconverted_ : out, count) < count;
  if (!wide_) return;
  unconverted_.erase(0, unconverted_.size() - wide_->convert(unconverted_, out));
  if (ended_ && !unconverted_.empty()) out += "\uFFFD";
}

/// A very long line is cut anyway, but never inside a character or a CRLF.
void Decoder::hold_back_unfinished_line(std::string& out, size_t start) {
  const size_t tail = std::max(start, out.size() - std::min(out.size(), sniffed_bytes));
  size_t cut = std::string_view(out).substr(tail).rfind('\n');
  if (cut != std::string_view::npos) {
    cut += tail + 1;
  } else {
    cut = out.size();
    while (cut > tail && out.size() - cut < 3 && is_continuation_byte(out[cut - 1])) --cut;
    if (cut > tail) --cut;
    if (cut > tail && out[cut - 1] == '\r' && out[cut] == '\n') --cut;
  }
  held_back_.assign(out, cut);
  out.resize(cut);
}

void Decoder::mend_eight_bit_lines(std::string& out, size_t start) {
  if (!windows_) windows_ = std::make_unique<Converter>("WINDOWS-1252", 1);
  const std::string bytes = out.substr(start);
  out.resize(start);
  for (std::string_view rest = bytes; !rest.empty();) {
    std::string_view line = rest.substr(0, std::min(rest.find('\n'), rest.size() - 1) + 1);
    rest.remove_prefix(line.size());
    if (is_ascii(line)) {
      out += line;
    } else if (!is_mostly_utf8(line)) {
      windows_->convert(line, out);
    } else {
      while (!line.empty()) {
        const auto [code, size] = first_character(line);
        if (code < 0) {
          windows_->convert(line.substr(0, 1), out);
        } else {
          out += line.substr(0, size);
        }
        line.remove_prefix(size);
      }
    }
  }
}

}  // namespace kavade
