#include "notation/decoder.hpp"

#include <iconv.h>

#include <array>
#include <cerrno>
#include <utility>

#include "text/unicode.hpp"
#include "text/words.hpp"

namespace kavade {
namespace {

/// An encoding is told from this many bytes, and wide text is read this many at a time.
constexpr size_t window = 4096;

iconv_t const no_converter = reinterpret_cast<iconv_t>(-1);  // NOLINT: iconv_open's own value.

std::shared_ptr<void> open_converter(const char* encoding) {
  return {::iconv_open("UTF-8", encoding), [](iconv_t handle) {
            if (handle != no_converter) ::iconv_close(handle);
          }};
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
  // With //IGNORE or //TRANSLIT after the name, iconv would lose characters in silence.
  if (name.find('/') == std::string::npos && open_converter(name.c_str()).get() != no_converter)
    return std::nullopt;
  return Refusal{Code::undecodable,
                 "unknown encoding " + in_quotes(name) +
                     "; `iconv -l` lists the names, such as UTF-16LE and WINDOWS-1251"};
}

Decoder::Decoder(ByteSource& source, const std::string& encoding) : source_(source) {
  ended_ = source_.read(undecoded_, window) < window;
  if (!encoding.empty()) {
    converter_ = open_converter(encoding.c_str());
  } else if (const WideEncoding* wide = wide_encoding_of(undecoded_)) {
    begin_wide(*wide);
  }
  binary_kind_ = binary_kind_of(undecoded_, converter_ != nullptr);
}

bool Decoder::read(std::string& out, size_t count) {
  const size_t start = out.size();
  out += std::exchange(unfinished_line_, "");
  const auto has_more = [&] { return !ended_ || !undecoded_.empty(); };
  for (const size_t enough = out.size() + (count + 1) / 2; has_more() && out.size() < enough;) {
    // What is undecoded is moved at each change of encoding, and a file may have many.
    converter_ ? read_converted(out) : read_eight_bit(out, wide_ != nullptr ? window : count);
  }
  if (std::exchange(is_first_read_, false) && out.compare(start, 3, "\uFEFF") == 0)
    out.erase(start, 3);
  if (has_more())
    unfinished_line_ = take_tail(out, start + safe_cut(std::string_view(out).substr(start)));
  for (size_t at = out.find('\r', start); at != std::string::npos; at = out.find('\r', at + 1)) {
    if (out[at + 1] != '\n') out[at] = '\n';
  }
  return has_more();
}

/// Returns how many bytes of an unfinished character are left over. A unit that means nothing
/// becomes U+FFFD, so that one damaged game does not stop the others.
size_t Decoder::convert(const Converter& converter, std::string_view bytes, size_t unit,
                        std::string& out) {
  char* from = const_cast<char*>(bytes.data());
  size_t left = bytes.size();
  while (left > 0) {
    std::array<char, window> buffer;
    char* to = buffer.data();
    size_t room = buffer.size();
    errno = converter.get() == no_converter ? EILSEQ : 0;
    if (errno == 0 && ::iconv(converter.get(), &from, &left, &to, &room) != static_cast<size_t>(-1))
      errno = 0;
    const int error = errno;
    out.append(buffer.data(), to);
    if (error == EINVAL) break;
    if (error != EILSEQ) continue;
    out += "\uFFFD";
    has_lost_characters_ = true;
    from += std::min(unit, left);
    left -= std::min(unit, left);
  }
  return left;
}

void Decoder::begin_wide(const WideEncoding& encoding) {
  wide_ = &encoding;
  converter_ = open_converter(encoding.name);
  if (undecoded_.starts_with(encoding.mark)) undecoded_.erase(0, encoding.mark.size());
}

void Decoder::read_converted(std::string& out) {
  if (!ended_ && undecoded_.size() < 2 * window) ended_ = source_.read(undecoded_, window) < window;
  const std::string_view ahead = std::string_view(undecoded_).substr(0, 2 * window);
  const size_t change = wide_ != nullptr ? find_end_of_wide_text(ahead, *wide_) : std::string::npos;
  // The second half of what is ahead only helps to tell where a change is.
  const bool is_over = change < window || (ended_ && undecoded_.size() <= window);
  const std::string_view own = ahead.substr(0, std::min(change, window));
  const size_t left = convert(converter_, own, wide_ != nullptr ? wide_->mark.size() : 1, out);
  if (is_over && left > 0) out += "\uFFFD";
  has_lost_characters_ |= is_over && left > 0;
  undecoded_.erase(0, own.size() - (is_over ? 0 : left));
  if (is_over) converter_.reset();
}

void Decoder::read_eight_bit(std::string& out, size_t count) {
  constexpr size_t enough_to_know_wide_text = 16;
  const size_t start = out.size();
  out += undecoded_;
  if (!ended_ && undecoded_.size() < count + 2 * window) ended_ = source_.read(out, count) < count;
  const std::string_view bytes = std::string_view(out).substr(start);
  const EncodingChange change = find_wide_text(bytes);
  const size_t own = ended_
                         ? bytes.size()
                         : safe_cut(bytes.substr(
                               0, bytes.size() - std::min(bytes.size(), enough_to_know_wide_text)));
  undecoded_ = take_tail(out, start + (change.to != nullptr ? change.at : own));
  if (change.to != nullptr) begin_wide(*change.to);
  if (is_ascii(std::string_view(out).substr(start))) return;

  const std::string lines = take_tail(out, start);
  for (std::string_view rest = lines; !rest.empty();) {
    std::string_view line = rest.substr(0, std::min(rest.find('\n'), rest.size() - 1) + 1);
    rest.remove_prefix(line.size());
    if (is_ascii(line)) {
      out += line;
      continue;
    }
    const bool is_windows = is_windows_1252(line);
    if (is_windows && !windows_) windows_ = open_converter("WINDOWS-1252");
    // A small system may lack the converter, and then only the line's accented letters are lost.
    if (is_windows && windows_.get() != no_converter) {
      convert(windows_, line, 1, out);
    } else {
      for (Character next{}; !line.empty(); line.remove_prefix(next.size)) {
        next = first_character(line);
        has_lost_characters_ |= next.code < 0;
        out += next.code < 0 ? "\uFFFD" : line.substr(0, next.size);
      }
    }
  }
}

}  // namespace kavade
