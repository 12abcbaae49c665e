#pragma once

// A page for a school to pin up or send round. It has no script.

#include "text/table.hpp"

namespace kavade {

/// The title and the line under it are text, and the body is markup.
std::string notice_page(const std::string& title, const std::string& subtitle,
                        const std::string& body);

/// `<tag attributes>` round some text.
std::string element(std::string_view tag, std::string_view text, std::string_view attributes = "");

/// It scrolls sideways on a narrow screen.
std::string scrolling(const Table& table);

}  // namespace kavade
