#include "render/study_json.hpp"

#include <algorithm>
#include <cassert>

#include "analysis/puzzles.hpp"
#include "record/embedded.hpp"
#include "render/board_picture.hpp"
#include "rules/catalogue.hpp"
#include "search/game_in_progress.hpp"
#include "study/captions.hpp"
#include "study/editing.hpp"
#include "study/rules_summary.hpp"
#include "text/json_writer.hpp"

namespace kavade {
namespace {

void write_headline(JsonWriter& json, const StudyGame& game) {
  const bool is_puzzle = game.record.tag("Event") == PuzzleFinder::event;
  json.field("players", is_puzzle ? std::string(game.record.tag("Source")) : game.players());
  json.field("occasion", game.occasion()).field("isPuzzle", is_puzzle);
  json.field("outcome", game.outcome() == "*" ? (is_puzzle ? "" : "unfinished") : game.outcome());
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
    json.begin_object().field("parent", step.parent).field("text", tree.text(index));
    json.field("seat", index == 0 ? record.start->seat() : step.seat);
    json.field("isThrow", index > 0 && step.node->action.is_throw());
    json.field("sign", sign == marks.end() ? "" : mark_text(*sign));
    json.field("comments", tree.plain_comments(index)).field("score", eval_in(comments));
    json.field("loss", parse_decimal(embedded_value(comments, "loss")));
    json.field("isBetter", !embedded_value(comments, "better").empty()).end_object();
  }
  json.end_array();
}

void write_tree(JsonWriter& json, const Record& record, const StepTree& tree) {
  const State& start = *record.start;
  json.field("kind", start.game().id).field("rules", rules_text(start));
  json.field("hasResult", record.result.has_value()).field("mainEnd", tree.main_line_end());
  json.key("seats").begin_array();
  for (int seat = 0; seat < start.seats(); ++seat) {
    json.begin_object()
        .field("player", record.player(seat))
        .field("side", start.game().seat_name(seat));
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

void write_drawing(JsonWriter& json, const BoardView& view, const BoardPicture& picture) {
  const Layout& layout = picture.layout();
  std::string drawing;
  json.key("tiers").begin_array();
  for (const BoardPicture::Figure& figure : picture.figures(view)) {
    if (figure.layer != BoardPicture::Layer::words) drawing += figure.svg;
    if (!figure.tier || figure.tier->first.seat != view.state->seat()) continue;
    const auto& [piece, box] = *figure.tier;
    json.begin_object().field("cell", layout.find(piece.cell, piece.seat));
    write_box(json.field("piece", std::string(1, piece.letter)), box);
    json.end_object();
  }
  json.end_array().field("figures", drawing).key("occupied").begin_array();
  for (const PlacedPiece& piece : view.state->pieces())
    json.value(layout.find(piece.cell, piece.seat));
  json.end_array().field(
      "focus", view.last_move ? layout.find(view.last_move->parts.to, view.last_move->seat) : 0);
}

void write_choices(JsonWriter& json, const State& state, const Layout& layout) {
  json.key("choices").begin_array();
  for (const Action action : state.actions()) {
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

std::string scene_json(const Record& record, const StepTree& tree, size_t step) {
  assert(step < tree.size());
  std::string out;
  JsonWriter json(out);
  const Node* node = tree[step].node;
  json.begin_object();
  if (node != nullptr) {
    const State& before = *tree.view(tree[step].parent).state;
    json.field("caption", caption_of(record, before, node->action));
    json.field("action", before.action_text(node->action))
        .field("label", label_of(before, node->action));
  }
  BoardView view = tree.view(step);
  if (node != nullptr && node->action.is_throw() && view.last_move)
    view.last_move->parts.captured.clear();
  const State& state = *view.state;
  const BoardPicture picture(state);
  write_drawing(json, view, picture);
  write_choices(json, state, picture.layout());
  std::vector<std::string> names(state.seats());
  for (int seat = 0; seat < state.seats(); ++seat) names[seat] = record.player(seat);
  json.field("status", view.status(names)).field("note", state.status_note(names));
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
      (summary.are_exact ? "The values are exact." : "The values are estimates.") + caveat);
  json.key("players").begin_array();
  for (int seat = 0; seat < record.start->seats(); ++seat) {
    const auto& [lost, luck, mistakes_made] = summary.seats[seat];
    json.begin_object().field("player", record.player(seat)).field("lost", lost);
    json.field("luck", record.start->game().has_throws ? std::optional(luck) : std::nullopt);
    json.field("mistakes", std::vector(mistakes_made.begin(), mistakes_made.end())).end_object();
  }
  json.end_array().end_object();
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
        .field("name", game->name)
        .field("summary", summary.summary);
    json.field("rules", std::vector(summary.rules.begin(), summary.rules.end()));
    json.key("options").begin_array();
    for (const OptionInfo& option : game->options) {
      std::vector<std::string> values;
      for (int value = option.min; value <= option.max; value += option.step)
        values.push_back(option.text(value));
      json.begin_object()
          .field("name", option.name)
          .field("meaning", summary.meaning_of(option.name));
      json.field("values", values).field("usual", option.text(option.default_value)).end_object();
    }
    json.end_array().end_object();
  }
  json.end_array();
  return out;
}

}  // namespace kavade
