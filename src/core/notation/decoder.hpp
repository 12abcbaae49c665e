// The first step of reading: from a file's bytes to UTF-8 whose lines end in LF or CRLF.

#pragma once

#include <memory>

#include "findings/code.hpp"
#include "notation/encodings.hpp"
#include "text/byte_source.hpp"

namespace kavade {

/// Refuses a name that iconv does not know.
MaybeRefusal check_encoding(const std::string& name);

inline constexpr std::string_view windows_1252_remark =
    "is not all UTF-8, so those lines are read as Windows-1252; if that is wrong, name its "
    "encoding with --encoding";

class Decoder {
 public:
  /// If `encoding` is empty, it is guessed.
  explicit Decoder(ByteSource& source, const std::string& encoding = "");

  /// Appends about `count` bytes, in whole lines. Returns false once the input is used up.
  bool read(std::string& out, size_t count);

  /// What the file is, if it is not text: "a PDF file; ...", say.
  std::string_view binary_kind() const { return binary_kind_; }

  /// Whether any bytes so far meant nothing, and were given as U+FFFD.
  bool has_lost_characters() const { return has_lost_characters_; }
  bool has_guessed_windows_1252() const { return windows_ != nullptr; }

 private:
  using Converter = std::shared_ptr<void>;

  size_t convert(const Converter& converter, std::string_view bytes, size_t unit, std::string& out);
  void begin_wide(const WideEncoding& encoding);
  void read_converted(std::string& out);
  void read_eight_bit(std::string& out, size_t count);

  ByteSource& source_;
  std::string undecoded_;
  std::string unfinished_line_;
  Converter converter_;  ///< It is set for a named encoding, and within wide text.
  const WideEncoding* wide_ = nullptr;
  Converter windows_;
  std::string_view binary_kind_;
  bool has_lost_characters_ = false;
  bool is_first_read_ = true;
  bool ended_ = false;
};

}  // namespace kavade
