#include "page/page_writer.hpp"

#include <stdexcept>

#include "app/publishing.hpp"

// The assembler takes in each file that page.cmake has made. As literals they would be slow to
// compile.
#define KAVADE_ASSET(name, file)                                           \
  asm(".pushsection .rodata\n.hidden kavade_" #name ", kavade_" #name      \
      "_size\n.global kavade_" #name ", kavade_" #name                     \
      "_size\n"                                                            \
      "kavade_" #name ":\n.incbin \"" KAVADE_PAGE_FOLDER "/" file          \
      "\"\n1:\n.balign 4\n"                                                \
      "kavade_" #name "_size:\n.long 1b - kavade_" #name "\n.popsection"); \
  extern "C" const char kavade_##name[];                                   \
  extern "C" const uint32_t kavade_##name##_size;                          \
  static std::string_view name##_asset() { return {kavade_##name, kavade_##name##_size}; }

KAVADE_ASSET(frame, "page.html")
KAVADE_ASSET(styles, "page.css")
KAVADE_ASSET(script, "main.js")
KAVADE_ASSET(worker, "worker.js")
KAVADE_ASSET(licences, "licences.txt")
KAVADE_ASSET(packed_core, "core.base64")
KAVADE_ASSET(service_worker, "service-worker.js")
KAVADE_ASSET(manifest, "manifest.json")
KAVADE_ASSET(small_icon, "icon-192.png")
KAVADE_ASSET(large_icon, "icon-512.png")

namespace kavade {

PageWriter::PageWriter(app::Sink sink, bool is_for_site)
    : sink_(std::move(sink)), is_for_site_(is_for_site) {
  if (!packed_core_asset().empty()) return;
  throw std::runtime_error(
      "this program was built without the page; in the source tree, `samples/run page -o "
      "kavade.html` builds it and writes it");
}

/// The script comes before the games and the core, so that it can say if the file was cut short.
void PageWriter::begin() {
  constexpr std::string_view mark = "<!-- styles and links -->";
  const std::string_view frame = frame_asset();
  sink_(frame.substr(0, frame.find(mark)));
  if (is_for_site_)
    sink_(
        "<link data-site rel=\"manifest\" href=\"manifest.json\">\n<link data-site "
        "rel=\"apple-touch-icon\" href=\"icon-192.png\">\n");
  sink_(fmt::format("<style>\n{}</style>", styles_asset()));
  sink_(frame.substr(frame.find(mark) + mark.size()));
  sink_(fmt::format("<script>\n{}</script>\n", script_asset()));
  sink_(R"(<script type="application/json" id="stored-games">[)");
}

/// With no "<" in it, nothing in a game can end its element or open a comment.
void PageWriter::add(std::string_view game) {
  if (games_ == 0) begin();
  if (games_ < app::games_in_preview) first_games_.emplace_back(game);
  std::string json;
  append_json_string(json, game);
  std::string safe = games_++ > 0 ? ",\n" : "\n";
  for (const char c : json)
    safe += c == '<' ? std::string_view("\\u003c") : std::string_view(&c, 1);
  sink_(safe);
}

void PageWriter::finish(std::string_view report) {
  if (games_ == 0) begin();
  sink_("]</script>\n<div id=\"preview\">\n");
  if (report.empty()) {
    sink_(app::booklet_preview(first_games_, games_));
  } else {
    sink_(fmt::format(
        "<style>#no-script {{ display: none; }}</style>\n<div class=\"match-report\">\n{}</div>\n",
        report));
  }
  sink_(fmt::format("</div>\n<script type=\"text/plain\" id=\"worker-script\">\n{}</script>\n",
                    worker_asset()));
  sink_(fmt::format("<script type=\"text/plain\" id=\"packed-core\">{}</script>\n",
                    packed_core_asset()));
  sink_(fmt::format("<script type=\"text/plain\" id=\"licences\">\n{}</script>\n</body>\n</html>\n",
                    licences_asset()));
}

std::vector<SiteFile> site_files() {
  std::string page;
  PageWriter([&](std::string_view text) { page += text; }, true).finish();
  std::vector<SiteFile> files{{"index.html", std::move(page)},
                              {"manifest.json", std::string(manifest_asset())},
                              {"icon-192.png", std::string(small_icon_asset())},
                              {"icon-512.png", std::string(large_icon_asset())}};
  // A browser takes an update when the bytes of the service worker change.
  size_t version = 0;
  for (const SiteFile& file : files) version ^= std::hash<std::string>()(file.bytes);
  // The service worker keeps only a page that ends so.
  files.front().bytes += fmt::format("<!-- version {:x} -->\n", version);
  files.push_back({"kavade-service-worker.js",
                   fmt::format("const VERSION = \"{:x}\";\n{}", version, service_worker_asset())});
  return files;
}

}  // namespace kavade
