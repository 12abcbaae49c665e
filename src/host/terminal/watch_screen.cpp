#include "terminal/watch_screen.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <thread>

#include "render/board_text.hpp"
#include "system/output.hpp"
#include "terminal/screen.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

/// Drops the table's columns, the least telling first, until it fits. Then it shortens the names.
StyledText score_lines(Table table, size_t width) {
  const auto is_too_wide = [&] {
    return std::ranges::any_of(split(table.text(), '\n'),
                               [&](std::string_view line) { return display_width(line) > width; });
  };
  const std::vector<std::vector<std::string_view>> spare{
      {"LOS"},
      {"Forfeits"},
      {"Elo (95%)"},
      {"Won", "Drawn", "Lost", "Ahead", "Level", "Behind"},
      {"Games"}};
  for (auto group = spare.begin(); group != spare.end() && is_too_wide(); ++group) {
    for (auto column = std::ssize(table.rows[0]); column-- > 0;) {
      if (std::ranges::count(*group, table.rows[0][column]) == 0) continue;
      for (auto& row : table.rows) row.erase(row.begin() + column);
    }
  }
  constexpr size_t room_for_score = 8;
  for (auto& row : table.rows)
    row[0] = std::string(fitted(row[0], width - std::min(width, room_for_score)));
  StyledText lines;
  const std::string text = table.text();
  for (const std::string_view line : split(text, '\n'))
    lines.push_back({{printable(line), lines.empty() ? Ink::faint : Ink::plain}});
  return lines;
}

class WatchScreen {
 public:
  WatchScreen(Screen& screen, Match& match) : screen_(screen), match_(match) {}

  /// It only samples the games, so the match never waits for the terminal.
  void run(const std::atomic<bool>& has_ended) {
    while (!has_ended) {
      view_ = match_.view();
      draw();
      const auto key = screen_.next_key(Milliseconds(100));
      if (!key || *key == 'q' || *key == 'Q') return;
      const size_t games = std::max<size_t>(view_.games.size(), 1);
      if (*key == 'n' || *key == static_cast<int>(Screen::Key::right)) job_ = (job_ + 1) % games;
      if (*key == 'p' || *key == static_cast<int>(Screen::Key::left))
        job_ = (job_ + games - 1) % games;
    }
  }

 private:
  const GameView* game() const { return job_ < view_.games.size() ? &view_.games[job_] : nullptr; }

  void draw() {
    const int rows = Screen::rows();
    const int columns = Screen::columns();
    Screen::erase_all();
    screen_.draw(0, 0, columns, {{printable(view_.title), Ink::strong}});
    const StyledText board = game() != nullptr ? board_text(game()->board) : StyledText{};
    // The lines under a board vary in length, and the score should not move with them.
    for (const StyledLine& line : board)
      board_width_ = std::max(board_width_, static_cast<int>(width_of(line)));
    const int top = rows > 26 ? 2 : 1;
    const int height = rows - top - 1;
    screen_.draw_block(board, top, 0, height, columns);

    constexpr int min_side = 19;
    const bool is_beside = columns - board_width_ - 2 >= min_side;
    const int left = is_beside ? board_width_ + 2 : 0;
    const int side_top = is_beside ? top : top + static_cast<int>(board.size()) + 1;
    screen_.draw_block(side_panel(static_cast<size_t>(std::max(columns - left, min_side))),
                       side_top, left, rows - side_top - 1, columns - left);
    // Below the board, the players' names come before the score.
    constexpr int min_below = 10;
    const bool is_cramped = std::ssize(board) + (is_beside ? 0 : min_below) > height;
    screen_.draw(rows - 1, 0, columns - 1,
                 {{fmt::format("{}{}q hide the board  Ctrl-C stop the match",
                               is_cramped ? "The window is too small.  " : "",
                               view_.games.size() > 1 ? "n p other games  " : ""),
                   Ink::faint}});
    Screen::show();
  }

  StyledText side_panel(size_t width) const {
    StyledText lines;
    if (const GameView* shown = game()) {
      lines.push_back({{fmt::format("Game {}", shown->number + 1), Ink::strong}});
      const GameInfo& info = shown->board.state->game();
      for (int seat = 0; seat < std::ssize(shown->players); ++seat)
        lines.push_back(
            {{info.seat_name(seat), ink_of(info, seat)}, {": " + printable(shown->players[seat])}});
      lines.emplace_back();
    }
    append_wrapped(lines, view_.progress, width);
    for (StyledLine& line : score_lines(view_.scores, width)) lines.push_back(std::move(line));
    for (const std::string& note : view_.notes) append_wrapped(lines, note, width);
    return lines;
  }

  Screen& screen_;
  Match& match_;
  MatchView view_;
  size_t job_ = 0;
  int board_width_ = 0;
};

/// A thread that is told to stop, and is joined, when its scope ends. libc++ 19 has no
/// std::jthread.
class ScopedThread {
 public:
  explicit ScopedThread(const std::function<void(const std::atomic<bool>& should_stop)>& work)
      : thread_(work, std::cref(should_stop_)) {}
  ScopedThread(const ScopedThread&) = delete;
  ScopedThread& operator=(const ScopedThread&) = delete;
  ~ScopedThread() {
    should_stop_ = true;
    thread_.join();
  }

 private:
  std::atomic<bool> should_stop_ = false;
  std::thread thread_;
};

}  // namespace

void run_watched(Match& match) {
  // A job in the background would be stopped as soon as it took the terminal.
  const bool has_terminal = ::tcgetpgrp(STDOUT_FILENO) == ::getpgrp();
  std::unique_ptr<Screen> screen = has_terminal ? Screen::open() : nullptr;
  if (!screen) {
    remark(
        "warning: --watch needs a terminal on standard output and a job in the foreground, so the "
        "match runs without it");
    return match.run();
  }
  hold_messages(true);
  match.set_watched(true);
  const ScopedThread spectator([&](const std::atomic<bool>& has_ended) {
    WatchScreen(*screen, match).run(has_ended);
    screen.reset();
    hold_messages(false);
    match.set_watched(false);
  });
  match.run();
}

}  // namespace kavade
