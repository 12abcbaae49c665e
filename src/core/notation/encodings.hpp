// How a file was saved, when nobody says. These guesses are the ones that every release has made,
// and are kept so that old files read as they did. Add none: --encoding is the answer to any other
// file. Files may have been joined end to end, so the encoding can change on the way.

#pragma once

#include <string_view>

namespace kavade {

/// UTF-16 or UTF-32.
struct WideEncoding {
  const char* name;
  std::string_view mark;  ///< Its byte-order mark, which is as long as one unit.
};

/// Where the encoding changes, and to what. A null encoding is UTF-8 or Windows-1252.
struct EncodingChange {
  size_t at = std::string_view::npos;
  const WideEncoding* to = nullptr;
};

/// The wide encoding that a file starts in, or null.
const WideEncoding* wide_encoding_of(std::string_view head);

/// Finds where a wide file was joined on to eight-bit text.
EncodingChange find_wide_text(std::string_view bytes);

/// Finds where wide text gives way to another file. Returns npos if it does not.
size_t find_end_of_wide_text(std::string_view bytes, const WideEncoding& encoding);

/// Whether a line is Windows-1252, and not UTF-8 that is whole or has a damaged byte.
bool is_windows_1252(std::string_view line);

/// Says what a file is if it is not text, and what to do about it. Otherwise it is empty.
std::string_view binary_kind_of(std::string_view head, bool is_wide);

}  // namespace kavade
