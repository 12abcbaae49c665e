#include "render/diagrams.hpp"

#include <cassert>

#include "record/embedded.hpp"
#include "render/board_picture.hpp"
#include "render/board_text.hpp"

namespace kavade {
namespace {

constexpr size_t diagram_width = 80;

void append_row(StyledText& out, const StepTree& tree, const StepTree::Row& row) {
  const size_t indent = std::min(2 * static_cast<size_t>(row.depth), diagram_width / 2);
  StyledText lines;
  const std::string moves = tree.row_text(row);
  append_wrapped(lines,
                 row.depth > 0 && row.opens_line ? tr("or {moves}", {{"moves", moves}}) : moves,
                 diagram_width - indent, row.depth == 0 ? Ink::strong : Ink::plain);
  for (size_t step = row.first; step < row.end; ++step) {
    // A turn of many actions gives only the score after its last.
    using enum StepTree::Without;
    const bool is_scored_later = step + 1 < row.end && eval_in(tree.comments(step + 1));
    for (const std::string& remark : tree.remarks(step, is_scored_later ? score : nothing))
      append_wrapped(lines, remark, diagram_width - indent);
  }
  for (StyledLine& line : lines) {
    line.insert(line.begin(), {std::string(indent, ' ')});
    out.push_back(std::move(line));
  }
}

void append_board(StyledText& out, const BoardView& view) {
  for (StyledLine& line : board_text(view)) out.push_back(std::move(line));
}

}  // namespace

void write_diagrams(const StudyGame& game, std::optional<uint64_t> turn,
                    const std::function<void(const StyledText&)>& sink) {
  StyledText out;
  append_wrapped(
      out,
      tr("Game {number}: {players}", {{"number", game.number}, {"players", game.players()}}) +
          "\n" + game.occasion() + "\n",
      diagram_width);
  if (game.record.start) {
    const StepTree tree(game.record);
    if (turn.value_or(0) == 0) {
      for (const std::string& remark : tree.remarks(0)) append_wrapped(out, remark, diagram_width);
      append_board(out, tree.view(0));
    }
    bool shown = false;
    for (const StepTree::Row& row : tree.rows()) {
      if (row.depth == 0) shown = !turn || *turn == static_cast<uint64_t>(tree[row.first].turn);
      if (!shown) continue;
      if (row.depth == 0 && !turn) out.emplace_back();
      append_row(out, tree, row);
      for (size_t step = row.first; step < row.end; ++step) {
        const bool ends_main_turn = row.depth == 0 && step + 1 == row.end;
        if (!ends_main_turn && tree.wants_diagram(step))
          append_wrapped(
              out,
              tr("After {moves}", {{"moves", tree.number_of(step) + " " + tree.text(step)}}) + ":",
              diagram_width);
        if (ends_main_turn || tree.wants_diagram(step)) append_board(out, tree.view(step));
      }
      sink(out);
      out.clear();
    }
    out.emplace_back();
  }
  for (const std::string& error : game.errors)
    append_wrapped(out, tr("error: {message}", {{"message", error}}), SIZE_MAX, Ink::red);
  if (!turn && (game.errors.empty() || game.is_ruled()))
    append_wrapped(out, tr("Result: {result}", {{"result", game.outcome()}}), diagram_width);
  if (!out.back().empty()) out.emplace_back();
  sink(out);
}

std::string game_picture(const StudyGame& game, std::optional<uint64_t> turn) {
  assert(game.record.start);
  const StepTree tree(game.record);
  const size_t step = turn ? tree.end_of_turn(*turn) : tree.main_line_end();
  std::vector<std::string> remarks = tree.remarks(step, StepTree::Without::drawings);
  if (step > 0) remarks.insert(remarks.begin(), tree.row_text(tree.rows()[tree[step].row]));
  if (step == tree.main_line_end()) {
    remarks.insert(remarks.end(), game.errors.begin(), game.errors.end());
    if (game.is_ruled()) remarks.push_back(tr("Result: {result}", {{"result", game.outcome()}}));
  }
  return BoardPicture(*game.record.start)
      .document(tree.drawn_view(step), {game.players(), game.occasion()}, remarks);
}

}  // namespace kavade
