#include "page/page_writer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "page/study_html.hpp"
#include "record/embedded.hpp"
#include "rules/catalogue.hpp"

namespace kavade {

size_t PageWriter::SharedList::number_of(const std::string& json) {
  const auto [entry, is_new] = numbers_.emplace(json, numbers_.size());
  if (is_new) items_.append(items_.empty() ? "" : ",\n").append(json);
  return entry->second;
}

void PageWriter::write(const StudyGame& game) {
  if (games_++ == 0) sink_(study_html_head);
  headlines_ += headlines_.empty() ? "" : ",\n";
  JsonWriter(headlines_)
      .begin_object()
      .field("players", game.players())
      .field("occasion", game.occasion())
      .field("outcome", game.outcome())
      .end_object();

  std::string text;
  JsonWriter json(text, JsonWriter::Spacing::tight);
  json.begin_object().field("errors", game.errors);
  if (game.record.start) write_steps(json, game);
  json.end_object();
  write_data("class=\"game\"", text);
}

void PageWriter::write_steps(JsonWriter& json, const StudyGame& game) {
  const State& start = *game.record.start;
  const Board& board = board_for(start);
  const StepTree tree(game.record);
  json.field("board", board.number)
      .field("mainEnd", tree.main_line_end())
      .key("seats")
      .begin_array();
  for (int seat = 0; seat < start.seats(); ++seat) {
    json.begin_array().value(game.record.player(seat)).value(start.game().seat_name(seat));
    json.value(svg::paint_of(start.game(), seat).fill).end_array();
  }
  json.end_array().key("rows").begin_array();
  for (const StepTree::Row& row : tree.rows()) {
    json.begin_array()
        .value(row.depth)
        .value(row.opens_line ? 1 : 0)
        .value(tree.number_of(row.first));
    json.value(row.first).value(row.end - row.first).end_array();
  }
  json.end_array().key("steps").begin_array();
  std::vector<std::vector<size_t>> scenes;
  for (size_t index = 0; index < tree.size(); ++index) {
    const StepTree::Step& step = tree[index];
    const std::string text = tree.text(index);
    const ActionList before = tree.view(step.parent).state->actions();
    const auto played =
        index == 0 ? 0 : std::ranges::find(before, step.node->action) - before.begin();
    std::vector<size_t> scene = figures_of(tree.view(index), board.picture);
    std::vector<size_t> changes = scene;
    if (!scenes.empty()) {
      changes.clear();
      std::ranges::set_symmetric_difference(scene, scenes[step.parent],
                                            std::back_inserter(changes));
    }
    json.begin_array().value(step.parent).value(text).value(step.seat).value(changes);
    json.value(choices_in(*tree.view(index).state, board.picture.layout()));
    json.value(played);
    const std::vector<std::string> remarks = tree.remarks(index);
    if (!remarks.empty()) {
      json.value(remarks).value(eval_in(tree.comments(index)));
    }
    json.end_array();
    scenes.push_back(std::move(scene));
  }
  json.end_array();
}

const PageWriter::Board& PageWriter::board_for(const State& start) {
  const std::string setting = fmt::format("{} {}", start.game().id, rules_text(start));
  if (const auto known = pictures_.find(setting); known != pictures_.end()) return known->second;
  BoardPicture picture(start);
  std::string targets;
  for (size_t cell = 0; cell < picture.layout().cells.size(); ++cell) {
    targets += svg::rectangle(
        picture.box_of(cell),
        fmt::format("data-cell='{}' data-name='{}'", cell, picture.layout().cells[cell].name));
  }
  std::string text;
  JsonWriter(text)
      .begin_object()
      .field("box", fmt::format("0 0 {} {}", picture.width(), picture.height()))
      .field("background", picture.background())
      .field("targets", targets)
      .end_object();
  return pictures_.emplace(setting, Board{std::move(picture), boards_.number_of(text)})
      .first->second;
}

std::vector<size_t> PageWriter::figures_of(const View& view, const BoardPicture& picture) {
  std::vector<size_t> numbers;
  for (const BoardPicture::Figure& figure : picture.figures(view)) {
    std::string text;
    JsonWriter(text)
        .begin_array()
        .value(static_cast<int>(figure.layer))
        .value(figure.svg)
        .end_array();
    numbers.push_back(figures_.number_of(text));
  }
  std::ranges::sort(numbers);
  return numbers;
}

std::vector<size_t> PageWriter::choices_in(const State& state, const Layout& layout) {
  std::vector<size_t> numbers;
  for (const Action action : state.actions()) {
    if (!action.is_move()) continue;
    const MoveParts parts = state.parts(action.move);
    std::string text;
    JsonWriter(text)
        .begin_array()
        .value(state.action_text(action))
        .value(layout.find(parts.from, state.seat()))
        .value(layout.find(parts.to, state.seat()))
        .end_array();
    numbers.push_back(choices_.number_of(text));
  }
  return numbers;
}

/// With no "<" in it, nothing in the data can end its element or open a comment.
void PageWriter::write_data(std::string_view attributes, std::string_view json) {
  std::string element = fmt::format("<script type=\"application/json\" {}>", attributes);
  for (const char c : json) {
    if (c == '<') {
      element += "\\u003c";
    } else {
      element += c;
    }
  }
  sink_(element + "</script>\n");
}

void PageWriter::finish() {
  if (games_ == 0) return;
  write_data(
      "id=\"shared\"",
      fmt::format(
          "{{\"headlines\": [{}],\n\"boards\": [{}],\n\"figures\": [{}],\n\"choices\": [{}]}}",
          headlines_, boards_.items(), figures_.items(), choices_.items()));
  sink_(study_html_tail);
}

}  // namespace kavade
