#include "notation/decoder.hpp"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <utility>

#include "text/unicode.hpp"
#include "text/words.hpp"

namespace kavade {

class Decoder::Converter {
 public:
  /// `has_lost` is set when it writes U+FFFD.
  Converter(const char* encoding, size_t unit, bool& has_lost)
      : handle_(::iconv_open("UTF-8", encoding)), unit_(unit), has_lost_(has_lost) {}
  Converter(const Converter&) = delete;
  Converter& operator=(const Converter&) = delete;
  ~Converter() {
    if (is_installed()) ::iconv_close(handle_);
  }

  bool is_installed() const { return reinterpret_cast<intptr_t>(handle_) != -1; }

  /// Returns how many bytes of an unfinished character are left over. A unit that means nothing
  /// becomes U+FFFD, so that one damaged game does not stop the others.
  size_t convert(std::string_view bytes, std::string& out) {
    char* from = const_cast<char*>(bytes.data());
    size_t left = bytes.size();
    if (!is_installed()) {
      for (const char c : bytes)
        out += static_cast<unsigned char>(c) < 0x80 ? std::string(1, c) : "\uFFFD";
      has_lost_ = true;
      return 0;
    }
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
        has_lost_ = true;
        from += unit_;
        left -= unit_;
      }
    }
    return left;
  }

 private:
  iconv_t handle_;
  size_t unit_;
  bool& has_lost_;
};

namespace {

constexpr size_t sniffed_bytes = 4096;

void replace_lone_returns(std::string& text, size_t start) {
  for (size_t at = text.find('\r', start); at != std::string::npos; at = text.find('\r', at + 1)) {
    if (text[at + 1] != '\n') text[at] = '\n';
  }
}

/// Where to cut text that more will follow: after its last line, or in a very long one anywhere but
/// inside a character or a CRLF. At least `spared` bytes are left after it.
size_t safe_cut(std::string_view text, size_t spared) {
  text.remove_suffix(std::min(text.size(), spared));
  const size_t tail = text.size() - std::min(text.size(), sniffed_bytes);
  if (const size_t end = text.substr(tail).rfind('\n'); end != std::string_view::npos)
    return tail + end + 1;
  if (tail == 0) return 0;
  size_t cut = text.size() - 1;
  while (text.size() - cut < 4 && is_continuation_byte(text[cut])) --cut;
  return cut;
}

void move_tail(std::string& text, size_t from, std::string& tail) {
  tail.assign(text, from);
  text.resize(from);
}

}  // namespace

Decoder::Decoder(ByteSource& source) : source_(source) {
  ended_ = source_.read(undecoded_, sniffed_bytes) < sniffed_bytes;
  if (const WideEncoding* encoding = wide_encoding_of(undecoded_)) {
    begin_wide(*encoding);
    if (!wide_->is_installed())
      binary_kind_ = "in a wide encoding, for which this system has no converter";
  } else {
    binary_kind_ = binary_kind_of(undecoded_);
    if (undecoded_.starts_with("\uFEFF")) undecoded_.erase(0, 3);
  }
}

Decoder::~Decoder() = default;

void Decoder::begin_wide(const WideEncoding& encoding) {
  encoding_ = &encoding;
  wide_ = std::make_unique<Converter>(encoding.name, encoding.mark.size(), has_lost_characters_);
  if (undecoded_.starts_with(encoding.mark)) undecoded_.erase(0, encoding.mark.size());
}

bool Decoder::read(std::string& out, size_t count) {
  const size_t start = out.size();
  out += std::exchange(unfinished_line_, "");
  const auto has_more = [&] { return !ended_ || !undecoded_.empty(); };
  for (const size_t enough = out.size() + (count + 1) / 2; has_more() && out.size() < enough;) {
    if (wide_) {
      read_wide(out, count);
    } else {
      read_eight_bit(out, count);
    }
  }
  if (has_more())
    move_tail(out, start + safe_cut(std::string_view(out).substr(start), 0), unfinished_line_);
  replace_lone_returns(out, start);
  return has_more();
}

void Decoder::fill(std::string& bytes, size_t waiting, size_t count) {
  // What is waiting is moved at each change of encoding, and a file may have many.
  if (encoding_ != nullptr) count = std::min(count, sniffed_bytes);
  if (!ended_ && waiting < count + 2 * sniffed_bytes) ended_ = source_.read(bytes, count) < count;
}

void Decoder::read_eight_bit(std::string& out, size_t count) {
  // Enough of a wide file to know it by.
  constexpr size_t spared = 16;
  const size_t start = out.size();
  out += undecoded_;
  fill(out, undecoded_.size(), count);
  const std::string_view bytes = std::string_view(out).substr(start);
  const auto wide = find_wide_text(bytes);
  const size_t own = ended_ ? bytes.size() : safe_cut(bytes, spared);
  move_tail(out, start + (wide ? wide->start : own), undecoded_);
  if (wide) begin_wide(*wide->encoding);
  if (!is_ascii(std::string_view(out).substr(start))) mend_eight_bit_lines(out, start);
}

void Decoder::read_wide(std::string& out, size_t count) {
  fill(undecoded_, undecoded_.size(), count);
  const auto [end, is_certain] = find_end_of_wide_text(undecoded_, *encoding_, ended_);
  const size_t left = wide_->convert(std::string_view(undecoded_).substr(0, end), out);
  const bool is_over = is_certain || ended_;
  if (is_over && left > 0) out += "\uFFFD";
  has_lost_characters_ |= is_over && left > 0;
  undecoded_.erase(0, is_over ? end : end - left);
  if (is_certain) wide_.reset();
}

Decoder::Converter& Decoder::windows() {
  if (!windows_) windows_ = std::make_unique<Converter>("WINDOWS-1252", 1, has_lost_characters_);
  return *windows_;
}

void Decoder::mend_eight_bit_lines(std::string& out, size_t start) {
  const std::string bytes = out.substr(start);
  out.resize(start);
  for (std::string_view rest = bytes; !rest.empty();) {
    std::string_view line = rest.substr(0, std::min(rest.find('\n'), rest.size() - 1) + 1);
    rest.remove_prefix(line.size());
    if (is_ascii(line)) {
      out += line;
    } else if (!is_mostly_utf8(line)) {
      windows().convert(line, out);
    } else {
      while (!line.empty()) {
        const auto [code, size] = first_character(line);
        if (code < 0) {
          windows().convert(line.substr(0, 1), out);
        } else {
          out += line.substr(0, size);
        }
        line.remove_prefix(size);
      }
    }
  }
}

}  // namespace kavade
