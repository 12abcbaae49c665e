#include "page/page_writer.hpp"

#include "notation/record_writer.hpp"
#include "page/study_html.hpp"
#include "text/json_writer.hpp"

// The core, gzipped and in base 64. As a literal it would be slow to compile.
asm(".pushsection .rodata\n.hidden kavade_packed_core\n.global kavade_packed_core\n"
    "kavade_packed_core:\n.incbin \"" KAVADE_PACKED_CORE "\"\n.byte 0\n.popsection");
extern "C" const char kavade_packed_core[];

namespace kavade {

bool PageWriter::is_built_in() { return kavade_packed_core[0] != '\0'; }

void PageWriter::begin() {
  sink_(study_html_head);
  sink_(R"(<script type="application/json" id="stored-games">[)");
}

/// With no "<" in it, nothing in a game can end its element or open a comment.
void PageWriter::write(const ParsedGame& parsed) {
  if (games_ == 0) begin();
  std::string json;
  append_json_string(json, standalone_text(parsed));
  std::string safe = games_++ == 0 ? "\n" : ",\n";
  for (const char c : json)
    safe += c == '<' ? std::string_view("\\u003c") : std::string_view(&c, 1);
  sink_(safe);
}

void PageWriter::finish() {
  if (games_ == 0) begin();
  sink_("]</script>\n<script type=\"text/plain\" id=\"packed-core\">");
  sink_(kavade_packed_core);
  sink_("</script>\n");
  sink_(study_html_tail);
}

}  // namespace kavade
