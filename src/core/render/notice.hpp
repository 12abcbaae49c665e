// The frame and the building blocks of a static HTML page, such as standings or pairings, that a
// school can print or send round. It has no script.

#pragma once

#include "text/table.hpp"

namespace kavade {

/// Makes a whole page. The title and subtitle are plain text, and the body is HTML.
std::string notice_page(const std::string& title, const std::string& subtitle,
                        const std::string& body);

/// Escapes the text and wraps it in `<tag attributes>`.
std::string element(std::string_view tag, std::string_view text, std::string_view attributes = "");

/// The table as HTML, in a box that scrolls sideways on a narrow screen. The `kind` is a class of
/// the page's style sheet.
std::string scrolling(const Table& table, std::string_view kind);

}  // namespace kavade
