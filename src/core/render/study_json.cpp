#include "render/study_json.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>
#include <iterator>

#include "record/embedded.hpp"
#include "render/board_picture.hpp"
#include "rules/catalogue.hpp"
#include "search/game_in_progress.hpp"
#include "study/captions.hpp"
#include "study/editing.hpp"
#include "study/live_game.hpp"
#include "study/rules_summary.hpp"
#include "text/json_writer.hpp"

namespace kavade {
namespace {

void write_headline(JsonWriter& json, const StudyGame& game) {
  const Record& record = game.record;
  json.field("players", game.is_puzzle() ? std::string(record.tag("Source")) : game.players());
  json.field("occasion", game.occasion()).field("isPuzzle", game.is_puzzle());
  json.field("outcome", game.is_puzzle() ? "" : outcome_in_words(game));
  json.field("hasResult", game.result().has_value()).field("hasError", !game.faults.empty());
  json.field("line", record.start ? std::to_string(record.fingerprint()) : "");
  json.field("hasMoves", !record.main.empty()).key("names").begin_array();
  for (int seat = 0; seat < max_seats; ++seat) {
    if (const std::string_view name = record.tag(player_tag(seat)); !name.empty()) json.value(name);
  }
  json.end_array();
  json.field("start", record.start ? fmt::format("{} {} {}", record.start->game().id,
                                                 rules_text(*record.start), record.start->text())
                                   : "");
}

void write_box(JsonWriter& json, const svg::Box& box) {
  json.field("box", std::vector{box.x, box.y, box.width, box.height});
}

void write_board(JsonWriter& json, const State& start) {
  const BoardPicture picture(start);
  json.begin_object().field("width", picture.width()).field("height", picture.wordless_height());
  json.field("columns", picture.layout().columns);
  json.field("background", picture.background(picture.wordless_height()))
      .key("cells")
      .begin_array();
  for (size_t cell = 0; cell < picture.layout().cells.size(); ++cell) {
    write_box(json.begin_object().field("name", picture.layout().cells[cell].name),
              picture.box_of(cell));
    json.end_object();
  }
  json.end_array().end_object();
}

void write_steps(JsonWriter& json, const Record& record, const StepTree& tree) {
  json.begin_array();
  for (size_t index = 0; index < tree.size(); ++index) {
    const StepTree::Step& step = tree[index];
    const std::vector<std::string> comments = tree.comments(index);
    const std::vector<int> marks = index == 0 ? std::vector<int>() : step.node->notes().marks;
    const auto sign = std::ranges::find_if(marks, is_sign);
    json.begin_object()
        .field("parent", step.parent)
        .field("text", index > 0 && step.node->action.is_out()
                           ? tr("{player} leaves",
                                {{"player", record.shown_player(step.node->action.value)}})
                           : tree.text(index));
    json.field("seat", index == 0 ? record.start->seat() : step.seat);
    json.field("isThrow", index > 0 && step.node->action.is_throw());
    json.field("sign", sign == marks.end() ? "" : mark_text(*sign));
    json.field("comments", tree.plain_comments(index)).field("score", eval_in(comments));
    json.field("loss", parse_decimal(embedded_value(comments, "loss")));
    json.field("reason", reason_in(comments));
    json.field("isBetter", tree.is_better(index)).field("repeats", step.repeats);
    json.field("hasDiagram", tree.has_diagram_mark(index));
    json.field("isChoice", index > 0 && step.node->action.is_move() &&
                               tree.view(step.parent).state->moves().size() > 1)
        .end_object();
  }
  json.end_array();
}

void write_tree(JsonWriter& json, const Record& record, const StepTree& tree) {
  const State& start = *record.start;
  json.field("kind", start.game().id).field("rules", rules_text(start));
  json.field("mainEnd", tree.main_line_end()).field("name", start.game().shown_name());
  json.field("rulesInForce", rules_summary_of(start.game()).rules_in_force(start));
  json.key("tags").begin_object();
  for (const auto& [name, value] : record.tags) json.user_key(name).value(value);
  json.end_object();
  json.key("seats").begin_array();
  for (int seat = 0; seat < start.seats(); ++seat) {
    json.begin_object()
        .field("player", record.shown_player(seat))
        .field("side", start.game().seat_name(seat));
    json.field("engine", engine_strength_named(record.player(seat)));
    json.field("colour", svg::paint_of(start.game(), seat).fill).end_object();
  }
  json.end_array().key("rows").begin_array();
  for (const StepTree::Row& row : tree.rows()) {
    json.begin_object().field("depth", row.depth).field("opensLine", row.opens_line);
    json.field("number", tree.number_of(row.first)).field("first", row.first).field("end", row.end);
    json.end_object();
  }
  write_steps(json.end_array().key("steps"), record, tree);
  write_board(json.key("board"), start);
}

void write_faults(JsonWriter& json, const StudyGame& game, const StepTree* tree) {
  using Where = StudyGame::Fault::Place;
  json.key("faults").begin_array();
  for (const StudyGame::Fault& fault : game.faults) {
    json.begin_object().field("typed", fault.typed).field("message", fault.message);
    if (tree != nullptr && fault.place != Where::none)
      json.field(fault.place == Where::after ? "after" : "instead", tree->step_of(fault.node));
    json.end_object();
  }
  json.end_array();
}

/// Wraps a piece that has just arrived in a group that says how far it has come, so that it can
/// glide.
std::string with_glide(const BoardPicture::Figure& figure, std::vector<MovedPiece>& moved,
                       const BoardPicture& picture) {
  if (!figure.piece) return figure.svg;
  const PlacedPiece& piece = figure.piece->first;
  const auto found = std::ranges::find_if(moved, [&](const MovedPiece& each) {
    return each.to == piece.cell && each.piece.seat == piece.seat &&
           each.piece.letter == piece.letter;
  });
  if (found == moved.end()) return figure.svg;
  const svg::Point from =
      picture.box_of(picture.layout().find(found->piece.cell, piece.seat)).centre();
  const svg::Point to = figure.piece->second.centre();
  moved.erase(found);
  return fmt::format("<g class='glide' style='--from:translate({:.0f}px,{:.0f}px)'>{}</g>",
                     from.x - to.x, from.y - to.y, figure.svg);
}

void write_drawing(JsonWriter& json, const BoardView& view, const BoardPicture& picture,
                   std::vector<MovedPiece> moved) {
  const Layout& layout = picture.layout();
  std::string drawing;
  json.key("pieces").begin_array();
  for (const BoardPicture::Figure& figure : picture.figures(view)) {
    if (figure.layer != BoardPicture::Layer::words) drawing += with_glide(figure, moved, picture);
    if (!figure.piece || figure.piece->first.seat != view.state->seat()) continue;
    const auto& [piece, box] = *figure.piece;
    const size_t cell = layout.find(piece.cell, piece.seat);
    json.begin_object().field("cell", cell).field("piece", std::string(1, piece.letter));
    if (box.width < picture.box_of(cell).width) write_box(json, box);
    json.end_object();
  }
  json.end_array().field("figures", drawing);
  json.field("focus",
             view.last_move ? layout.find(view.last_move->parts.to, view.last_move->seat) : 0);
}

void write_choices(JsonWriter& json, const State& state, const Layout& layout) {
  json.key("choices").begin_array();
  const ActionList usual = state.actions();
  std::vector<Action> actions(usual.begin(), usual.end());
  // People often spend a throw before they make the next one that they are owed.
  if (state.turn().owed > 0) std::ranges::copy(state.moves(), std::back_inserter(actions));
  for (const Action action : actions) {
    json.begin_object()
        .field("text", state.action_text(action))
        .field("label", label_of(state, action));
    json.field("kind", action.is_move() ? "move" : (action.is_pass() ? "pass" : "throw"));
    if (action.is_move()) {
      const MoveParts parts = state.parts(action.move);
      json.field("from", layout.find(parts.from, state.seat()));
      json.field("to", layout.find(parts.to, state.seat()))
          .field("piece", parts.piece.substr(parts.piece.size() - 1));
    }
    json.end_object();
  }
  json.end_array();
}

}  // namespace

std::string study_json(const StudyGame& game, const StepTree* tree) {
  std::string out;
  JsonWriter json(out);
  write_headline(json.begin_object(), game);
  if (tree != nullptr) write_tree(json, game.record, *tree);
  write_faults(json, game, tree);
  json.end_object();
  return out;
}

std::string scene_json(const Record& record, const StepTree& tree, size_t step,
                       bool hides_drawings) {
  assert(step < tree.size());
  std::string out;
  JsonWriter json(out);
  const Node* node = tree[step].node;
  json.begin_object();
  BoardView view = hides_drawings ? tree.view(step) : tree.drawn_view(step);
  const State& state = *view.state;
  std::vector<MovedPiece> moved;
  if (node != nullptr) {
    const State& before = *tree.view(tree[step].parent).state;
    json.field("caption", caption_of(record, before, node->action));
    json.field("finish", finish_text(record, before, state));
    json.field("action", before.action_text(node->action))
        .field("label", label_of(before, node->action));
    moved = moved_pieces(before, node->action);
    if (node->action.is_throw() && view.last_move) view.last_move->parts.captured.clear();
  }
  const BoardPicture picture(state);
  write_drawing(json, view, picture, std::move(moved));
  write_choices(json, state, picture.layout());
  const Drawings drawings = hides_drawings ? Drawings() : tree.drawings(step);
  json.field("drawings", drawings.descriptions(state)).field("complaint", drawings.complaint());
  std::vector<std::string> names(state.seats());
  for (int seat = 0; seat < state.seats(); ++seat) names[seat] = record.shown_player(seat);
  json.field("isOver", state.is_over());
  json.field("status", state.is_over() ? result_in_words(record, state.provisional_result(),
                                                         Termination::normal)
                                       : view.status(names_with_sides(record)))
      .field("note", state.status_note(names));
  json.field("engine", figures_text(record, tree, step)).field("comment", comment_of(record, node));
  json.field("position", state.text()).field("seat", state.seat());
  json.key("playing").begin_array();
  for (int seat = 0; seat < state.seats(); ++seat) {
    if (!state.places().includes(seat)) json.value(seat);
  }
  json.end_array();
  json.field("isRepeated",
             !state.game().has_throws &&
                 GameInProgress(*record.start, path_to(tree, step)).history().allows_draw());
  json.end_object();
  return out;
}

std::string summary_json(const Record& record, const AnalysisSummary& summary,
                         const std::string& caveat) {
  std::string out;
  JsonWriter json(out);
  json.begin_object().field(
      "certainty",
      (summary.are_exact ? tr("The values are exact.") : tr("The values are estimates.")) + caveat);
  std::array<int, max_seats> moves{};
  std::array<int, max_seats> throws{};
  // The author's marks count with the engine's, since the list of moves shows both.
  std::array<std::array<int, mistakes.size()>, max_seats> marked{};
  const StatePtr state = record.start->clone();
  for (const Node& node : record.main) {
    moves[state->seat()] += node.action.is_move() ? 1 : 0;
    throws[state->seat()] += node.action.is_throw() ? 1 : 0;
    for (size_t grade = 0; grade < mistakes.size() && node.action.is_move(); ++grade)
      marked[state->seat()][grade] +=
          std::ranges::count(node.notes().marks, mistakes[grade].mark) > 0 ? 1 : 0;
    state->apply(node.action);
  }
  json.key("players").begin_array();
  for (int seat = 0; seat < record.start->seats(); ++seat) {
    const PlayerSummary& player = summary.seats[seat];
    // Sums over a whole game can pass 100%, so each is given for one action.
    json.begin_object()
        .field("player", record.shown_player(seat))
        .field("cost", player.lost_by_choices / std::max(moves[seat], 1));
    json.field("luck", record.start->game().has_throws
                           ? std::optional(player.luck / std::max(throws[seat], 1))
                           : std::nullopt);
    json.field("mistakes", std::vector(marked[seat].begin(), marked[seat].end())).end_object();
  }
  json.end_array().end_object();
  return out;
}

std::string coaching_json(const JudgedPlay& judged) {
  std::string out;
  JsonWriter json(out);
  json.begin_object()
      .field("before", judged.first)
      .field("text", judged.explanation.text)
      .end_object();
  return out;
}

std::string games_json() {
  std::string out;
  JsonWriter json(out);
  json.begin_array();
  for (const GameInfo* game : all_games()) {
    const RulesSummary& summary = rules_summary_of(*game);
    json.begin_object()
        .field("id", game->id)
        .field("name", game->shown_name())
        .field("summary", tr(summary.summary));
    json.key("options").begin_array();
    for (const OptionInfo& option : game->options) {
      json.begin_object().field("name", option.name).field("meaning", summary.meaning_of(option));
      json.field("usual", option.text(option.default_value)).key("values").begin_array();
      for (int value = option.min; value <= option.max; value += option.step)
        json.begin_object()
            .field("value", option.text(value))
            .field("meaning", summary.meaning_of(option, value))
            .end_object();
      json.end_array().end_object();
    }
    json.end_array().end_object();
  }
  json.end_array();
  return out;
}

}  // namespace kavade
