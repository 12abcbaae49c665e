#include "render/booklet.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "render/board_picture.hpp"
#include "render/booklet_css.hpp"
#include "render/notice.hpp"
#include "study/captions.hpp"
#include "text/display.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

/// Sets one game's moves as running text, which diagrams and side lines interrupt.
class Typesetter {
 public:
  /// `diagrams` counts those of the whole booklet.
  Typesetter(const Record& record, size_t& diagrams)
      : record_(record), tree_(record), picture_(*record.start), diagrams_(diagrams) {}

  /// The position that a game starts from, or a puzzle's question.
  std::string opening(bool is_puzzle) {
    const bool is_unusual = !record_.start->is_start();
    if (is_puzzle || is_unusual || tree_.wants_diagram(0)) add_diagram(0);
    if (!is_puzzle || !tree_.plain_comments(0).empty()) add_comments(0);
    return take_html();
  }

  /// A game whose author asked for no diagram gets one of its last position.
  std::string moves(bool is_puzzle) {
    int depth = 0;
    bool has_diagram = false;
    for (const StepTree::Row& row : tree_.rows()) {
      const bool opens_side_line = row.opens_line && row.depth > 0;
      if (depth != row.depth || opens_side_line) end_paragraph();
      for (; depth > row.depth - (opens_side_line ? 1 : 0); --depth) html_ += "</div>\n";
      for (; depth < row.depth; ++depth) html_ += "<div class=\"side\">";
      for (size_t step = row.first; step < row.end; ++step) {
        if (tree_[step].repeats != 0) continue;
        turn_ += turn_.empty() ? tree_.number_of(step) + "\u00a0" : " ";
        turn_ += tree_.text(step);
        if (tree_.wants_diagram(step)) add_diagram(step);
        has_diagram |= tree_.wants_diagram(step);
        add_comments(step);
      }
      end_turn();
    }
    end_paragraph();
    for (; depth > 0; --depth) html_ += "</div>\n";
    if (!is_puzzle && !has_diagram && tree_.main_line_end() > 0 && !tree_.wants_diagram(0))
      add_diagram(tree_.main_line_end());
    return take_html();
  }

 private:
  void add_comments(size_t step) {
    std::vector<std::string> comments = tree_.plain_comments(step);
    comments.push_back(tree_.drawings(step).complaint());
    if (tree_.is_better(step)) comments.insert(comments.begin(), "The engine's choice.");
    std::erase(comments, "");
    if (!comments.empty()) end_turn();
    for (const std::string& comment : comments)
      paragraph_ += "<span class=\"comment\">" + markup_text(printable_lines(comment)) + "</span> ";
  }

  void add_diagram(size_t step) {
    end_paragraph();
    const std::string played =
        step == 0 ? ""
                  : fmt::format("After {}\u00a0{}: {} ", tree_.number_of(step), tree_.text(step),
                                caption_of(record_, *tree_.view(tree_[step].parent).state,
                                           tree_[step].node->action));
    const BoardView view = tree_.drawn_view(step);
    const State& state = *view.state;
    const std::string status = view.status(names_with_sides(record_)) + ".";
    const std::string token = state.is_over() ? "" : picture_.token_of(state.seat());
    html_ += fmt::format(
        "<figure>{}<figcaption><b>Diagram {}.</b> {}<br>{}<b>{}</b></figcaption></figure>\n",
        picture_.inline_svg(view, state.text()), ++diagrams_, markup_text(played), token,
        markup_text(status));
  }

  void end_turn() {
    constexpr size_t longest_unbroken = 28;
    if (turn_.empty()) return;
    paragraph_ += fmt::format("<span class=\"turn{}\">{}</span> ",
                              turn_.size() > longest_unbroken ? " long" : "", markup_text(turn_));
    turn_.clear();
  }

  void end_paragraph() {
    end_turn();
    if (!paragraph_.empty()) html_ += "<p>" + std::exchange(paragraph_, "") + "</p>\n";
  }

  std::string take_html() {
    end_paragraph();
    return std::exchange(html_, "");
  }

  const Record& record_;
  StepTree tree_;
  BoardPicture picture_;
  size_t& diagrams_;
  std::string turn_;  ///< This is plain text, and the two below are HTML.
  std::string paragraph_;
  std::string html_;
};

std::string errors_of(const StudyGame& game) {
  std::string html;
  for (const StudyGame::Fault& fault : game.faults)
    html += element(
        "p",
        fmt::format("This record has an error at {}: {}.", in_quotes(fault.typed), fault.message),
        "class=\"fault\"");
  return html;
}

}  // namespace

std::string Booklet::add(const StudyGame& game) {
  const Record& record = game.record;
  std::optional<Typesetter> setter;
  if (record.start) setter.emplace(record, diagrams_);
  if (setter && game.is_puzzle()) {
    const std::string title = fmt::format("Puzzle {}", ++puzzles_);
    std::string html = "<section class=\"puzzle\">" + element("h2", title);
    html += element("p", record.start->game().name, "class=\"about\"") + setter->opening(true) +
            "</section>\n";
    answers_ += "<p><b>" + title + ".</b> " + markup_text(record.tag("Source")) + "</p>\n";
    answers_ += setter->moves(true) + errors_of(game);
    return html;
  }
  // A lesson's games often have a title in their Event tag, and no players.
  const bool is_titled = !record.tag("Event").empty() && record.tag("Player1").empty() &&
                         record.tag("Player2").empty();
  std::string html =
      "<section>" +
      element("h2", fmt::format("{}. {}", ++games_,
                                is_titled ? std::string(record.tag("Event")) : game.players()));
  html +=
      element("p", is_titled && setter ? std::string(record.start->game().name) : game.occasion(),
              "class=\"about\"");
  if (setter) html += setter->opening(false);
  if (setter) html += setter->moves(false);
  html += errors_of(game);
  if (record.result || game.is_ruled())
    html += "<p><b>" + markup_text(outcome_in_words(game)) + ".</b></p>\n";
  return html + "</section>\n";
}

std::string Booklet::finish() const {
  return answers_.empty()
             ? ""
             : "<section class=\"answers\"><h2>Answers</h2>\n" + answers_ + "</section>\n";
}

std::string Booklet::page_head(const std::string& title) {
  return fmt::format(R"(<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
{}<style>
@page {{ size: A4; margin: 15mm; }}
body {{ margin: 0; background: #fff; color: #111; }}
{}</style>
</head>
<body>
<main class="booklet">
)",
                     element("title", title), styles());
}

std::string Booklet::page_tail() { return "</main>\n</body>\n</html>\n"; }

std::string_view Booklet::styles() { return booklet_css_head; }

}  // namespace kavade
