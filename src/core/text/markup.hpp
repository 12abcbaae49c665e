#pragma once

#include <string>
#include <string_view>

namespace kavade {

/// A user's text as text in HTML or SVG, in an element or an attribute.
std::string markup_text(std::string_view text);

}  // namespace kavade
