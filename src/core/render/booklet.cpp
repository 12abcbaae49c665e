#include "render/booklet.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "record/embedded.hpp"
#include "render/board_picture.hpp"
#include "render/booklet_css.hpp"
#include "render/mistake_diagrams.hpp"
#include "render/notice.hpp"
#include "rules/options.hpp"
#include "study/captions.hpp"
#include "study/rules_summary.hpp"
#include "text/display.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

std::string with_full_stop(const std::string& sentence) {
  // Translators: This only ends a sentence, with the language's own full stop.
  return tr("{sentence}.", {{"sentence", sentence}});
}

/// Removes a first sentence that only says who is to play.
void drop_who_plays(std::string& question, const State& state) {
  const std::string said =
      with_full_stop(tr("{seat} to play", {{"seat", state.seat_name()}})) + " ";
  if (question.starts_with(said)) question.erase(0, said.size());
}

/// Sets one game's moves as running text, which diagrams and variations interrupt.
class Typesetter {
 public:
  Typesetter(const Record& record, Booklet::Figures& figures)
      : record_(record),
        tree_(record),
        picture_(*record.start),
        mistakes_(mistake_diagrams(record, tree_)),
        figures_(figures) {}

  /// The position that a game starts from, if that is unusual or is asked for, and its comments.
  std::string opening() {
    add_notes(0, !record_.start->is_start() || tree_.wants_diagram(0));
    return take_html();
  }

  /// A puzzle's position, and its question without the words that the caption has said.
  std::string question() {
    add_diagram(0);
    std::vector<std::string> comments = comments_on(0);
    if (!comments.empty()) {
      drop_who_plays(comments[0], *record_.start);
      // The puzzle may have been made in English.
      const InEnglish english;
      drop_who_plays(comments[0], *record_.start);
    }
    add_comments(comments);
    return take_html();
  }

  /// A game whose author asked for no diagram gets one of its last position. The moves are written
  /// as they come, since their diagrams can be many times the record's size, until `write` wants no
  /// more.
  void write_moves(bool is_puzzle, const Booklet::Writer& write) {
    int depth = 0;
    bool has_diagram = false;
    bool is_wanted = true;
    for (const StepTree::Row& row : tree_.rows()) {
      const bool opens_variation = row.opens_line && row.depth > 0;
      if (depth != row.depth || opens_variation) end_paragraph();
      for (; depth > row.depth - (opens_variation ? 1 : 0); --depth) html_ += "</div>\n";
      for (; depth < row.depth; ++depth) html_ += "<div class=\"side\">";
      for (size_t step = row.first; step < row.end; ++step) {
        if (tree_[step].repeats != 0) continue;
        if (turn_.empty()) number_ = tree_.number_of(step);
        append_action(turn_, step);
        has_diagram |= tree_.wants_diagram(step);
        if (mistakes_.contains(step)) add_mistake(step);
        add_notes(step, tree_.wants_diagram(step));
      }
      end_turn();
      is_wanted = html_.empty() || write(std::exchange(html_, ""));
      if (!is_wanted) break;
    }
    end_paragraph();
    for (; depth > 0; --depth) html_ += "</div>\n";
    if (is_wanted && !is_puzzle && !has_diagram && tree_.main_line_end() > 0 &&
        !tree_.wants_diagram(0))
      add_diagram(tree_.main_line_end());
    write(take_html());
  }

 private:
  /// A run of throws is joined by commas, as in KGN.
  void append_action(std::string& text, size_t step) const {
    if (text.ends_with(':') && tree_[step].node->action.is_throw()) {
      text.back() = ',';
    } else if (!text.empty()) {
      text += ' ';
    }
    text += tree_.text(step);
  }

  std::vector<std::string> comments_on(size_t step) const {
    std::vector<std::string> comments = tree_.plain_comments(step);
    comments.push_back(tree_.drawings(step).complaint());
    if (!mistakes_.contains(step)) comments.push_back(reason_in(tree_.comments(step)));
    if (tree_.is_better(step)) comments.insert(comments.begin(), tr("The engine's choice."));
    std::erase(comments, "");
    return comments;
  }

  void add_comments(const std::vector<std::string>& comments) {
    if (!comments.empty()) end_turn();
    for (const std::string& comment : comments)
      paragraph_ += "<span class=\"comment\">" + markup_text(printable_lines(comment)) + "</span> ";
  }

  /// A comment stays beside its move, unless the author has put the diagram's mark before it.
  void add_notes(size_t step, bool has_diagram) {
    const std::vector<std::string> typed = tree_.comments(step);
    const bool leads = !typed.empty() && trim(typed[0]).starts_with(diagram_mark);
    if (has_diagram && leads) add_diagram(step);
    add_comments(comments_on(step));
    if (has_diagram && !leads) add_diagram(step);
  }

  /// Gives the turn so far with its number, and on a second line the last action in words.
  std::string just_played(size_t step) const {
    const size_t first = tree_.rows()[tree_[step].row].first;
    std::string turn;
    for (size_t each = first; each <= step; ++each) append_action(turn, each);
    const std::string after =
        tr("After {moves}", {{"moves", tree_.number_of(first) + "\u00a0" + turn}});
    return fmt::format("{}<br>{}<br>", markup_text(after),
                       markup_text(caption_of(record_, *tree_.view(tree_[step].parent).state,
                                              tree_[step].node->action)));
  }

  std::string next_diagram_title() {
    return markup_text(tr("Diagram {number}.", {{"number", ++figures_.diagrams}}));
  }

  void add_diagram(size_t step) {
    end_paragraph();
    const BoardView view = tree_.drawn_view(step);
    const State& state = *view.state;
    const std::vector<std::string> names = names_with_sides(record_);
    const std::string token =
        state.is_over() ? "" : picture_.token_of(figures_.shapes, state.seat());
    const std::string note = state.is_over() ? "" : state.status_note(names);
    html_ += fmt::format("<figure>{}<figcaption><b>{}</b> {}{}<b>{}</b>{}</figcaption></figure>\n",
                         picture_.inline_svg(figures_.shapes, view, state.text()),
                         next_diagram_title(), step == 0 ? "" : just_played(step), token,
                         markup_text(with_full_stop(view.status(names))),
                         note.empty() ? "" : "<br>" + markup_text(with_full_stop(note)));
  }

  /// Shows the position before a marked move, with its reason as a part of the caption.
  void add_mistake(size_t step) {
    end_paragraph();
    const auto& [played, better] = mistakes_.at(step);
    const BoardView view{tree_.view(step - 1).state};
    const State& state = *view.state;
    std::string arrows;
    std::string keys;
    const auto add_play = [&](std::span<const Action> play, svg::Verdict verdict,
                              std::string_view sentence) {
      if (play.empty()) return;
      arrows += picture_.arrows_of(state, play, verdict);
      keys += BoardPicture::sample_arrow(verdict) +
              markup_text(tr(sentence, {{"moves", line_text(state, play)}})) + " ";
    };
    add_play(played, svg::Verdict::played, translatable("Played:\u00a0{moves}."));
    add_play(better, svg::Verdict::better, translatable("Better:\u00a0{moves}."));
    const std::string reason = reason_in(tree_.comments(step));
    html_ += fmt::format(
        "<figure class=\"mistake\">{}<figcaption><b>{}</b> {}<b>{}</b><br>{}{}"
        "</figcaption></figure>\n",
        picture_.inline_svg(figures_.shapes, view, state.text(), arrows), next_diagram_title(),
        picture_.token_of(figures_.shapes, state.seat()),
        markup_text(with_full_stop(view.status(names_with_sides(record_)))), keys,
        reason.empty() ? "" : element("span", printable(reason), "class=\"why\""));
  }

  void end_turn() {
    constexpr size_t longest_unbroken = 24;
    if (turn_.empty()) return;
    paragraph_ +=
        fmt::format("<span class=\"turn{}\"><span>{}</span>\u00a0{}</span> ",
                    turn_.size() > longest_unbroken ? " long" : "", number_, markup_text(turn_));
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
  std::map<size_t, MistakeDiagram> mistakes_;
  Booklet::Figures& figures_;
  std::string number_;
  std::string turn_;  ///< This is plain text, and the two below are HTML.
  std::string paragraph_;
  std::string html_;
};

std::string errors_of(const StudyGame& game) {
  std::string html;
  for (const StudyGame::Fault& fault : game.faults)
    html += element("p",
                    tr("This record has an error at {text}: {message}.",
                       {{"text", in_quotes(fault.typed)}, {"message", fault.message}}),
                    "class=\"fault\"");
  return html;
}

/// The line under a heading. It ends with the options that are not the usual ones.
std::string about(std::string text, const Record& record) {
  if (record.start) {
    const GameInfo& game = record.start->game();
    const RulesSummary& words = rules_summary_of(game);
    for (const OptionInfo& option : game.options) {
      const int value = record.start->options()[option.name];
      if (value != option.default_value)
        text = fmt::format("{} {}: {}", with_full_stop(text), words.meaning_of(option),
                           words.meaning_of(option, value));
    }
  }
  return element("p", text, "class=\"about\"");
}

/// A Source counts the games of its own file, and would seem to mean the booklet's, if it has any.
std::string origin_of(const Record& puzzle, bool has_own_games) {
  std::string_view source = puzzle.tag("Source");
  if (const size_t turn = source.find(", turn ");
      has_own_games && source.starts_with("game ") && turn != std::string_view::npos)
    source.remove_prefix(turn + 2);
  return source.empty()
             ? ""
             : element("p", tr("From {source}", {{"source", source}}), "class=\"origin\"");
}

}  // namespace

void Booklet::add(const StudyGame& game, std::span<const Tag> shown) {
  if (games_ + puzzles_ == 0) write("<div class=\"columns\">\n");
  game.record.start&& game.is_puzzle() ? add_puzzle(game) : add_game(game, shown);
}

void Booklet::write(std::string_view html) {
  size_ += html.size();
  sink_(html);
}

void Booklet::add_puzzle(const StudyGame& puzzle) {
  const Record& record = puzzle.record;
  Typesetter setter(record, figures_);
  const std::string title = tr("Puzzle {number}", {{"number", ++puzzles_}});
  const std::string question = setter.question();
  write(fmt::format("<section class=\"puzzle\">{}{}{}</section>\n", element("h2", title),
                    about(record.start->game().shown_name(), record), question));
  answers_ += "<div class=\"answer\">" + element("h3", title);
  setter.write_moves(true, [&](std::string_view html) {
    answers_ += html;
    return !is_full();
  });
  answers_ += errors_of(puzzle) + origin_of(record, games_ > 0) + "</div>\n";
}

void Booklet::add_game(const StudyGame& game, std::span<const Tag> shown) {
  const Record& record = game.record;
  // A lesson's games often have a title in their Event tag, and no players.
  const bool is_titled = record.start && !record.tag("Event").empty() &&
                         record.tag("Player1").empty() && record.tag("Player2").empty();
  std::string html =
      "<section>" +
      element("h2", fmt::format("{}. {}", ++games_,
                                is_titled ? std::string(record.tag("Event")) : game.players()));
  html += about(is_titled ? record.start->game().shown_name() : game.occasion(), record);
  for (const Tag& tag : shown) html += element("p", tag.name + ": " + tag.value, "class=\"about\"");
  if (record.start) {
    Typesetter setter(record, figures_);
    write(std::exchange(html, "") + setter.opening());
    setter.write_moves(false, [&](std::string_view moves) {
      write(moves);
      return !is_full();
    });
  }
  html += errors_of(game);
  if (record.result || game.is_ruled())
    html += "<p><b>" + markup_text(with_full_stop(outcome_in_words(game))) + "</b></p>\n";
  write(html + "</section>\n");
}

void Booklet::finish() {
  if (games_ + puzzles_ > 0) write("</div>\n");
  if (answers_.empty()) return;
  write("<section class=\"answers columns\">" + element("h2", tr("Answers")));
  write(std::exchange(answers_, ""));
  write("</section>\n");
}

std::string Booklet::page_head(const std::string& title) {
  return fmt::format(R"(<!doctype html>
<html lang="{}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
{}<style>
@page {{ size: A4; margin: 15mm; @bottom-center {{ content: counter(page); font: 9pt system-ui, sans-serif; }} }}
body {{ margin: 0; background: #fff; color: #111; }}
{}</style>
</head>
<body>
<main class="booklet">
)",
                     language_code(), element("title", title), styles());
}

std::string Booklet::page_tail() { return "</main>\n</body>\n</html>\n"; }

std::string_view Booklet::styles() { return booklet_css_head; }

}  // namespace kavade
