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
namespace {

/// What the page says where no script runs, as HTML.
std::string no_script_notice() {
  return fmt::format(
      "<h1>{}</h1>\n<p>{}</p>\n<p>{}</p>", markup_text(tr("Kavade")),
      markup_text(tr("This file plays, records and shows board games. If you still see these words "
                     "after a moment, it is open in a viewer that runs no script, or only a part "
                     "of it has arrived.")),
      markup_text(tr("On a computer or an Android phone, save the file and open it in a browser "
                     "such as Chrome. It needs no network. An iPhone cannot run a file: ask the "
                     "sender for a link.")));
}

/// What the script must say without the core, in each language. script/library/language.ts reads
/// it.
std::string early_words() {
  const Language chosen = language();
  std::string text;
  JsonWriter json(text, JsonWriter::Spacing::tight);
  json.begin_object();
  for (size_t each = 0; each < language_codes.size(); ++each) {
    set_language(static_cast<Language>(each));
    json.key(language_code()).begin_object();
    json.field("title", tr("Kavade")).field("noScript", no_script_notice());
    json.field("opening", tr("Opening…"));
    json.field(
        "cutShort",
        tr("Only a part of this file has arrived. Download it again, or ask for a new copy."));
    json.field("damaged", tr("This file is damaged. Download it again, or ask for a new copy."));
    json.field("noWasm", tr("This browser has WebAssembly turned off, which this page needs. "
                            "Lockdown Mode does that."));
    json.field("tooOld",
               tr("This browser is too old for this page. It needs one from 2023 or later."));
    json.field("failed",
               tr("This browser could not start the page: {cause}", {{"cause", "{cause}"}}));
    json.end_object();
  }
  json.end_object();
  set_language(chosen);
  return text;
}

/// With no "<" in it, JSON cannot end its element or open a comment.
std::string safe_in_script(std::string_view json) {
  std::string safe;
  for (const char c : json)
    safe += c == '<' ? std::string_view("\\u003c") : std::string_view(&c, 1);
  return safe;
}

}  // namespace

PageWriter::PageWriter(app::Sink sink, bool is_for_site)
    : sink_(std::move(sink)), is_for_site_(is_for_site), early_words_(early_words()) {
  if (!packed_core_asset().empty()) return;
  throw std::runtime_error(
      "this program was built without the page; in the source tree, `samples/run page -o "
      "kavade.html` builds it and writes it");
}

/// The script comes before the games and the core, so that it can say if the file was cut short.
void PageWriter::begin() {
  std::string frame(frame_asset());
  const auto fill = [&](std::string_view mark, std::string_view html) {
    frame.replace(frame.find(mark), mark.size(), html);
  };
  const std::string_view links =
      is_for_site_ ? "<link data-site rel=\"manifest\" href=\"manifest.json\">\n<link data-site "
                     "rel=\"apple-touch-icon\" href=\"icon-192.png\">\n"
                   : "";
  fill("{language}", language_code());
  fill("{title}", markup_text(tr("Kavade")));
  fill("<!-- no script -->", no_script_notice());
  fill("<!-- styles and links -->", fmt::format("{}<style>\n{}</style>", links, styles_asset()));
  sink_(frame);
  sink_(fmt::format("<script type=\"application/json\" id=\"early-words\">{}</script>\n",
                    safe_in_script(early_words_)));
  sink_(fmt::format("<script>\n{}</script>\n", script_asset()));
  sink_(R"(<script type="application/json" id="stored-games">[)");
}

void PageWriter::add(std::string_view game) {
  if (games_ == 0) begin();
  if (games_ < app::games_in_preview) first_games_.emplace_back(game);
  std::string json;
  append_json_string(json, game);
  sink_((games_++ > 0 ? ",\n" : "\n") + safe_in_script(json));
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
