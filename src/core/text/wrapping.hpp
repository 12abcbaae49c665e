#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace kavade {

/// Fills lines of at most `width` terminal columns. The text's own line breaks are kept.
std::vector<std::string> wrap(std::string_view text, size_t width);

/// The longest start of `text` that fits in `width` columns.
std::string_view fitted(std::string_view text, size_t width);

/// `text` with spaces after it, up to `width` columns.
std::string padded(std::string_view text, size_t width);

}  // namespace kavade
