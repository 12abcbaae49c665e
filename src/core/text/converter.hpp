// Turns text in another encoding into UTF-8. Natively iconv does it. The page has no converter in
// its core, since the browser decodes a file before the core sees it.

#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace kavade {

/// Why a converter stopped.
enum class Converted : uint8_t {
  all,
  up_to_invalid_bytes,
  up_to_unfinished_character,
};

/// Takes what it can from the start of `bytes`, and appends it to `out`. With no bytes, it gives up
/// any letter that it held back in case an accent followed.
using Converter = std::function<Converted(std::string_view& bytes, std::string& out)>;

/// The converter is empty if the encoding is not known.
Converter open_converter(const std::string& encoding);

}  // namespace kavade
