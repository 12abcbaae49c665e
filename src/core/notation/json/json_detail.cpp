#include "notation/json/json_detail.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iterator>

#include "record/embedded.hpp"
#include "rules/pieces.hpp"

namespace kavade {
namespace {

void write_flag_if_set(JsonWriter& json, std::string_view name, bool is_set) {
  if (is_set) json.field(name, true);
}

/// JsonWriter's six digits would drop the milliseconds of a long clock.
void write_number_if_any(JsonWriter& json, std::string_view name, std::optional<double> number) {
  if (number && std::isfinite(*number)) json.key(name).raw(fmt::format("{:.12g}", *number));
}

}  // namespace

void JsonDetail::write_board(JsonWriter& json) const {
  json.key("board").begin_object().key("squares").begin_array();
  for (const Cell& cell : layout_.cells) {
    json.begin_object().field_or_null("name", cell.name).field("x", cell.x).field("y", cell.y);
    write_flag_if_set(json, "safe", cell.kind == Cell::Kind::safe);
    write_flag_if_set(json, "rim", cell.kind == Cell::Kind::rim);
    if (cell.kind == Cell::Kind::tray)
      json.field("seat", cell.owner + 1).field("width", cell.width);
    json.end_object();
  }
  json.end_array();
  const auto name_cells = [&](const std::vector<size_t>& cells) {
    std::vector<std::string> names;
    names.reserve(cells.size());
    for (const size_t cell : cells) names.push_back(layout_.cells[cell].name);
    return names;
  };
  std::vector<std::vector<std::string>> lines;
  std::vector<std::vector<std::string>> tracks;
  lines.reserve(layout_.lines.size());
  for (const auto& [first, last] : layout_.lines) lines.push_back(name_cells({first, last}));
  std::ranges::transform(layout_.tracks, std::back_inserter(tracks), name_cells);
  json.field_if_any("lines", lines).field_if_any("tracks", tracks).end_object();
}

void JsonDetail::write_start(JsonWriter& json, const Record& record) const {
  write_pieces(json, *record.start);
  write_number_if_any(json, "eval", eval_in(record.comments));
}

void JsonDetail::write_action(JsonWriter& json, const State& before, const Node& node) const {
  if (!node.action.is_throw()) {
    write_pieces(json, *before.after(node.action));
    json.key("moved").begin_array();
    for (const auto& [piece, to] : moved_pieces(before, node.action)) {
      json.begin_object().field("piece", piece.name).field("seat", piece.seat + 1);
      json.field_or_null("from", piece.cell).field_or_null("to", to).end_object();
    }
    json.end_array();
  }
  const std::vector<std::string>& comments = node.notes().comments;
  write_number_if_any(json, "eval", eval_in(comments));
  write_number_if_any(json, "clock", clock_in(comments));
  write_number_if_any(json, "loss", loss_in(comments));
  json.field_if_any("why", reason_in(comments));
}

void JsonDetail::write_pieces(JsonWriter& json, const State& state) const {
  json.key("pieces").begin_array();
  for (const StackedPiece& piece : stacked_pieces(state, layout_)) {
    json.begin_object().field("piece", piece.name).field("seat", piece.seat + 1);
    json.field_or_null("square", piece.cell).field("level", piece.level);
    write_flag_if_set(json, "fixed", piece.fixed);
    write_flag_if_set(json, "paired", piece.is_pair);
    json.end_object();
  }
  json.end_array();
}

}  // namespace kavade
