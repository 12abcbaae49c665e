#include "terminal/replay_screen.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>

#include "render/board_text.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

std::string keys_text() {
  return fmt::format("←→ {}  ↓ {}  ↑ {}  Home End  n p {}  q {}", trc("what a key does", "step"),
                     trc("what a key does", "into a variation"), trc("what a key does", "out"),
                     trc("what a key does", "game"), trc("what a key does", "quit"));
}

class ReplayScreen {
 public:
  ReplayScreen(Screen& screen, const std::vector<StudyGame>& games)
      : screen_(screen), games_(games) {}

  void run(size_t first, uint64_t turn) {
    open_game(first);
    if (tree_) step_ = tree_->end_of_turn(turn);
    for (draw(); const auto key = screen_.next_key(); draw()) {
      if (*key == 'q' || *key == 'Q') return;
      handle_key(*key);
    }
  }

 private:
  using Key = Screen::Key;

  const StudyGame& game() const { return games_[index_]; }

  /// Ignores an index that is out of range, as after paging past either end.
  void open_game(size_t index) {
    if (index >= games_.size()) return;
    index_ = index;
    step_ = 0;
    tree_.reset();
    if (game().record.start) tree_ = std::make_unique<StepTree>(game().record);
  }

  void handle_key(int key) {
    const auto is = [&](Key named, char letter) {
      return key == static_cast<int>(named) || key == letter;
    };
    if (key == 'm') {
      ++remarks_page_;
      return;
    }
    remarks_page_ = 0;
    if (is(Key::page_down, 'n')) open_game(index_ + 1);
    if (is(Key::page_up, 'p')) open_game(index_ - 1);
    if (!tree_) return;
    const StepTree& tree = *tree_;
    if (is(Key::left, 'h')) step_ = tree[step_].parent;
    if (is(Key::home, 'g')) step_ = 0;
    if ((is(Key::right, 'l') || key == ' ') && tree[step_].next != 0) step_ = tree[step_].next;
    while (is(Key::end, 'G') && tree[step_].next != 0) step_ = tree[step_].next;
    if (is(Key::down, 'j')) step_ = tree.variation_from(step_);
    if (is(Key::up, 'k')) step_ = tree.out_of_variation(step_);
  }

  void draw() const {
    const int rows = Screen::rows();
    const int columns = Screen::columns();
    Screen::erase_all();
    screen_.draw(
        0, 0, columns,
        {{tr("Game {number} of {total}", {{"number", index_ + 1}, {"total", games_.size()}}) +
          "  "},
         {printable(game().players() + "  " + game().outcome()), Ink::strong},
         {"  " + printable(game().occasion())}});
    const StyledText board = tree_ ? board_text(tree_->view(step_)) : StyledText{};
    int board_width = 0;
    for (const StyledLine& line : board)
      board_width = std::max(board_width, static_cast<int>(width_of(line)));
    const int top = rows > 26 ? 2 : 1;
    const int height = rows - top - 1;
    screen_.draw_block(board, top, 0, height, columns);

    constexpr int min_side = 19;
    constexpr int min_board = 30;
    const int left = board.empty() ? 0 : std::max(board_width, min_board) + 2;
    if (columns - left >= min_side) {
      draw_side_panel(top, left, height, columns - left);
    } else {
      const int below = top + static_cast<int>(board.size());
      draw_side_panel(below, 0, rows - below - 1, columns);
    }
    screen_.draw(rows - 1, 0, columns - 1,
                 {{std::ssize(board) > height || board_width > columns
                       ? tr("The window is too small for this board. q quits")
                       : keys_text(),
                   Ink::faint}});
    Screen::show();
  }

  /// Draws the move list, and under it one page of the current step's remarks.
  void draw_side_panel(int top, int left, int height, int width) const {
    if (height < 2) return;
    StyledText remarks = remark_lines(static_cast<size_t>(width));
    const int remarks_height =
        std::clamp(static_cast<int>(remarks.size()), height / 3, height * 2 / 3);
    const int list_height = tree_ ? height - remarks_height - 1 : 0;
    if (std::ssize(remarks) > remarks_height && remarks_height > 1) {
      const auto page = static_cast<size_t>(remarks_height - 1);
      const size_t first = remarks_page_ % ((remarks.size() + page - 1) / page) * page;
      remarks.erase(remarks.begin(), remarks.begin() + static_cast<ptrdiff_t>(first));
      remarks.resize(page);
      remarks.push_back({{tr("(m for more)"), Ink::faint}});
    }
    if (list_height > 0)
      screen_.draw_block(move_list(list_height, static_cast<size_t>(width)), top, left, list_height,
                         width);
    screen_.draw_block(remarks, top + list_height + 1, left, remarks_height, width);
  }

  StyledText remark_lines(size_t width) const {
    StyledText lines;
    if (tree_) {
      const StepTree& tree = *tree_;
      append_wrapped(lines,
                     step_ == 0 ? tr("At the start")
                                : tr("After {moves}",
                                     {{"moves", tree.number_of(step_) + " " + tree.text(step_)}}),
                     width, Ink::strong);
      for (const std::string& remark : tree.remarks(step_)) append_wrapped(lines, remark, width);
      if (const size_t side = tree.variation_from(step_); side != step_) {
        append_wrapped(lines, fmt::format("↓ {} {}", tree.number_of(side), tree.text(side)), width,
                       Ink::cyan);
      }
    }
    if (!tree_ || step_ == tree_->main_line_end() || step_ == 0) {
      for (const std::string& error : game().errors)
        append_wrapped(lines, tr("error: {message}", {{"message", error}}), width, Ink::red);
    }
    return lines;
  }

  /// At most `height` rows of the move list, scrolled so that the current step is in view.
  StyledText move_list(int height, size_t width) const {
    const StepTree& tree = *tree_;
    const auto total = static_cast<int>(tree.rows().size());
    const int first =
        std::clamp(static_cast<int>(tree[step_].row) - height / 2, 0, std::max(0, total - height));
    StyledText lines;
    int current_line = 0;
    for (int index = first; index < std::min(total, first + height); ++index) {
      const StepTree::Row& row = tree.rows()[index];
      std::string indent;
      for (int level = 0; level < std::min(row.depth, 5); ++level) {
        indent += row.opens_line && level + 1 == row.depth ? "├ " : "│ ";
      }
      lines.push_back({{indent + tree.number_of(row.first), Ink::faint}});
      for (size_t step = row.first; step < row.end; ++step) {
        if (width_of(lines.back()) + 1 + tree.text(step).size() > width)
          lines.push_back({{indent + "  ", Ink::faint}});
        lines.back().push_back({" "});
        lines.back().push_back({tree.text(step), Ink::plain, step == step_});
        if (step == step_) current_line = static_cast<int>(lines.size());
      }
    }
    lines.erase(lines.begin(), lines.begin() + std::max(0, current_line - height));
    return lines;
  }

  Screen& screen_;
  const std::vector<StudyGame>& games_;
  size_t index_ = 0;
  std::unique_ptr<StepTree> tree_;  ///< Null if the game has no start position.
  size_t step_ = 0;
  size_t remarks_page_ = 0;
};

}  // namespace

void run_replay(Screen& screen, const std::vector<StudyGame>& games, size_t first, uint64_t turn) {
  assert(first < games.size());
  ReplayScreen(screen, games).run(first, turn);
}

}  // namespace kavade
