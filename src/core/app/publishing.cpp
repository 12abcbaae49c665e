#include "app/publishing.hpp"

#include "render/booklet.hpp"
#include "text/display.hpp"

namespace kavade::app {
namespace {

void visit_games_in(std::string_view text, const ParsedGameVisitor& visit) {
  SourceInputs inputs;
  inputs.add_text("", text);
  inputs.visit_all([&](const ParsedGame& parsed) {
    if (parsed.is_game()) visit(parsed);
  });
}

/// Writes a booklet as its games come. It takes its title from the first.
class BookletWriter {
 public:
  BookletWriter(const Publisher& publisher, Sink sink)
      : publisher_(publisher), sink_(std::move(sink)), booklet_(sink_) {}

  void add(const ParsedGame& parsed) {
    if (parsed.is_valid_game()) {
      publisher_.strip(parsed, published_.left_out);
      write(StudyGame::from(parsed));
    } else if (parsed.is_game()) {
      // An error quotes the text at fault, so it is taken from the published text.
      visit_games_in(publisher_.text_of(parsed, published_.left_out),
                     [&](const ParsedGame& again) { write(StudyGame::from(again)); });
    }
  }

  Published finish() {
    booklet_.finish();
    if (published_.games > 0) sink_(Booklet::page_tail());
    return published_;
  }

 private:
  void write(const StudyGame& game) {
    const std::string event(game.record.tag(TagId::event));
    if (published_.games++ == 0) sink_(Booklet::page_head(event.empty() ? game.players() : event));
    std::vector<Tag> shown = game.record.tags;
    std::erase_if(shown, [&](const Tag& tag) { return !publisher_.shows(tag.name); });
    booklet_.add(game, shown);
  }

  const Publisher& publisher_;
  Sink sink_;
  Booklet booklet_;
  Published published_;
};

/// Shows a game's findings. A game with an error is published too, so nothing counts as lost.
void account_for(const ParsedGame& parsed, Inputs& inputs, Destination& destination) {
  destination.would_replace(parsed);
  inputs.show_findings(parsed);
  destination.account_for(parsed, true);
}

}  // namespace

Published write_for_page(const Publisher& publisher, Inputs& inputs, Destination& destination,
                         const Sink& page) {
  using Prepared = std::pair<std::string, LeftOut>;
  Published published;
  const auto prepare = [&](const ParsedGame& parsed, size_t /*thread*/) {
    Prepared game;
    if (parsed.is_game()) game.first = publisher.text_of(parsed, game.second);
    return game;
  };
  const auto write = [&](const ParsedGame& parsed, const Prepared& game) {
    account_for(parsed, inputs, destination);
    if (!parsed.is_game()) return;
    page(game.first);
    ++published.games;
    published.left_out.add(game.second);
  };
  inputs.visit_in_parallel(TaskSize::few_games, prepare, write);
  return published;
}

std::string published_text(const std::string& text, LeftOut& left_out) {
  std::string published;
  visit_games_in(
      text, [&](const ParsedGame& parsed) { published += Publisher().text_of(parsed, left_out); });
  return published;
}

Published write_booklet(const Publisher& publisher, Inputs& inputs, Destination& destination) {
  BookletWriter writer(publisher, [&](std::string_view text) { destination.write(text); });
  inputs.visit_all([&](const ParsedGame& parsed) {
    account_for(parsed, inputs, destination);
    writer.add(parsed);
  });
  return writer.finish();
}

std::string booklet_page(Inputs& inputs) {
  std::string page;
  const Publisher publisher;
  BookletWriter writer(publisher, [&](std::string_view text) { page += text; });
  inputs.visit_all([&](const ParsedGame& parsed) { writer.add(parsed); });
  writer.finish();
  return page;
}

std::string booklet_preview(const std::vector<std::string>& games, uint64_t games_in_page) {
  // The page must stay small enough to send.
  constexpr size_t enough = 200'000;
  std::string html;
  Booklet booklet([&](std::string_view text) { html += text; }, enough);
  uint64_t shown = 0;
  for (; shown < std::min(games.size(), games_in_preview) && !booklet.is_full(); ++shown) {
    visit_games_in(games[shown],
                   [&](const ParsedGame& parsed) { booklet.add(StudyGame::from(parsed)); });
  }
  if (html.empty()) return "";
  // The last game may have been cut short.
  if (booklet.is_full()) --shown;
  booklet.finish();
  if (shown < games_in_page)
    html += "<p><b>" +
            markup_text(trn("Open this file in a browser to see {count} game more.",
                            "Open this file in a browser to see {count} games more.",
                            games_in_page - shown)) +
            "</b></p>\n";
  return fmt::format("<style>\n{}</style>\n<div class=\"booklet\">\n{}</div>\n", Booklet::styles(),
                     html);
}

}  // namespace kavade::app
