#include "page/page_writer.hpp"

#include "page/study_html.hpp"

// The core, gzipped and in base 64. As a literal it would be slow to compile.
asm(".pushsection .rodata\n.hidden kavade_packed_core\n.global kavade_packed_core\n"
    "kavade_packed_core:\n.incbin \"" KAVADE_PACKED_CORE "\"\n.byte 0\n.popsection");
extern "C" const char kavade_packed_core[];

#include <stdexcept>

namespace kavade {

PageWriter::PageWriter(app::Sink sink) : sink_(std::move(sink)) {
  if (kavade_packed_core[0] != '\0') return;
  throw std::runtime_error(
      "this program was built without the page; in the source tree, `samples/run page -o "
      "kavade.html` builds it and writes it");
}

void PageWriter::begin() {
  sink_(study_html_head);
  sink_(R"(<script type="application/json" id="stored-games">[)");
}

/// With no "<" in it, nothing in a game can end its element or open a comment.
void PageWriter::add(std::string_view game) {
  if (!has_games_) begin();
  std::string json;
  append_json_string(json, game);
  std::string safe = std::exchange(has_games_, true) ? ",\n" : "\n";
  for (const char c : json)
    safe += c == '<' ? std::string_view("\\u003c") : std::string_view(&c, 1);
  sink_(safe);
}

void PageWriter::finish(std::string_view report) {
  if (!has_games_) begin();
  sink_("]</script>\n<script type=\"text/plain\" id=\"packed-core\">");
  sink_(kavade_packed_core);
  sink_("</script>\n");
  if (!report.empty()) {
    sink_("<style>#no-script { display: none; }</style>\n<main id=\"report-screen\">\n");
    sink_(report);
    sink_("</main>\n");
  }
  sink_(study_html_tail);
}

}  // namespace kavade
