// The first step of reading: from a file's bytes to UTF-8 whose lines end in LF or CRLF. The
// encoding is the one that a byte-order mark declares, or else the one that is named, or else
// UTF-8. It is never guessed, since a wrong guess garbles names in silence.

#pragma once

#include "findings/code.hpp"
#include "text/byte_source.hpp"
#include "text/converter.hpp"

namespace kavade {

/// What the decoder puts in the place of bytes that are not valid.
inline constexpr std::string_view lost_character = "\uFFFD";

/// Refuses a name that iconv does not know.
MaybeRefusal check_encoding(const std::string& name);

class Decoder {
 public:
  /// `was_decoded` says that the bytes have been through a decoder before, so that a
  /// `lost_character` in them stands for bytes that were not valid.
  explicit Decoder(ByteSource& source, std::string encoding = "", bool was_decoded = false);

  /// Appends about `count` bytes, in whole lines. Returns false once the input is used up.
  bool read(std::string& out, size_t count);

  bool is_text() const { return binary_kind_.empty(); }

  /// Says what the file is instead, as in "a.pdf is a PDF file; ...".
  std::string why_not_text(std::string_view file) const;

  /// The message for a `lost_character`. It is empty if all the bytes so far were valid.
  std::string fault() const;

 private:
  void decode_more(std::string& out, size_t count);

  ByteSource& source_;
  std::string encoding_;  ///< It is empty for UTF-8 that nobody named.
  bool was_decoded_;
  Converter converter_;
  size_t unit_ = 1;  ///< How many bytes to skip where they are not valid.
  std::string undecoded_;
  std::string unfinished_line_;
  std::string_view binary_kind_;  ///< A message that is not yet translated.
  bool has_lost_characters_ = false;
  bool is_first_read_ = true;
  bool ended_ = false;
};

}  // namespace kavade
