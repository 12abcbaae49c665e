#include "render/notice.hpp"

#include <fmt/format.h>

#include "render/notice_html.hpp"
#include "text/display.hpp"
#include "text/translation.hpp"

namespace kavade {

std::string notice_page(const std::string& title, const std::string& subtitle,
                        const std::string& body) {
  return fmt::format("<!doctype html>\n<html lang=\"{}\">\n{}{}</head>\n<body>\n{}{}{}{}",
                     language_code(), notice_html_head, element("title", title + ": " + subtitle),
                     element("h1", title), element("p", subtitle), body, notice_html_tail);
}

std::string element(std::string_view tag, std::string_view text, std::string_view attributes) {
  return fmt::format("<{0}{1}{2}>{3}</{0}>\n", tag, attributes.empty() ? "" : " ", attributes,
                     markup_text(text));
}

std::string scrolling(const Table& table, std::string_view kind) {
  return fmt::format("<div class=\"scroller {}\">{}</div>\n", kind, table.html());
}

}  // namespace kavade
