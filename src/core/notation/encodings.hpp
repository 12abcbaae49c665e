#pragma once

// Telling from bytes how they were saved. Files are joined end to end, so that can change.

#include <optional>
#include <string_view>

namespace kavade {

/// UTF-16 or UTF-32.
struct WideEncoding {
  const char* name;
  std::string_view mark;  ///< As long as a unit.
};

struct WideText {
  size_t start;  ///< At its mark, if it has one.
  const WideEncoding* encoding;
};

/// Null if a file that starts so is eight-bit text.
const WideEncoding* wide_encoding_of(std::string_view head);

/// Where a wide file was joined on to eight-bit text.
std::optional<WideText> find_wide_text(std::string_view bytes);

struct WideEnd {
  size_t offset;
  bool is_certain;  ///< Otherwise the bytes from there on are too few to tell.
};

/// Where wide text gives way to another encoding.
WideEnd find_end_of_wide_text(std::string_view bytes, const WideEncoding& encoding, bool is_last);

/// What a file is, if it is not text: "a PDF file", say.
std::string_view binary_kind_of(std::string_view head);

/// Windows-1252 can be valid UTF-8 by chance, as É” is, so each line is judged as a whole.
bool is_mostly_utf8(std::string_view line);

}  // namespace kavade
