// The first step of reading: from a file's bytes to UTF-8, a chunk at a time.

#pragma once

#include <memory>
#include <string>

#include "notation/encodings.hpp"
#include "text/byte_source.hpp"

namespace kavade {

/// Turns a file as it was saved into UTF-8 whose lines end in LF or CRLF.
class Decoder {
 public:
  explicit Decoder(ByteSource& source);
  ~Decoder();

  /// What the file is, if it is not text: "a PDF file", say.
  std::string_view binary_kind() const { return binary_kind_; }

  /// Whether any bytes so far meant nothing, and were given as U+FFFD.
  bool has_lost_characters() const { return has_lost_characters_; }

  /// Appends about `count` bytes. Returns false once the input is used up.
  bool read(std::string& out, size_t count);

 private:
  class Converter;

  void begin_wide(const WideEncoding& encoding);
  void fill(std::string& bytes, size_t waiting, size_t count);
  void read_eight_bit(std::string& out, size_t count);
  void read_wide(std::string& out, size_t count);
  Converter& windows();
  void mend_eight_bit_lines(std::string& out, size_t start);

  ByteSource& source_;
  std::string undecoded_;
  std::string unfinished_line_;
  const WideEncoding* encoding_ = nullptr;
  std::unique_ptr<Converter> wide_;
  std::unique_ptr<Converter> windows_;
  std::string_view binary_kind_;
  bool has_lost_characters_ = false;
  bool ended_ = false;
};

}  // namespace kavade
