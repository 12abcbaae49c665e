#include "render/board_text.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "rules/reason.hpp"
#include "text/display.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

/// A grid of one-column characters that grows as it is drawn on. Where the edges of boxes meet, it
/// chooses the box-drawing character that joins them.
class Canvas {
 public:
  /// Returns the column after the text.
  int put(int x, int y, std::string_view text, Ink ink = Ink::faint) {
    for (const int first = x; !text.empty();) {
      const std::string_view character = text.substr(0, first_character(text).size);
      text.remove_prefix(character.size());
      // A combining mark shares the column of the letter before it.
      if (x > first && display_width(character) == 0) {
        at(x - 1, y).character += character;
        continue;
      }
      at(x, y).character = character;
      at(x++, y).ink = ink;
    }
    return x;
  }

  void put_line(int x, int y, const StyledLine& line) {
    for (const Run& run : line) x = put(x, y, run.text, run.ink);
  }

  void draw_box(int x, int y, int width, int height) {
    for (int left = x; left < x + width; ++left) {
      for (const int edge : {y, y + height}) {
        at(left, edge).arms |= 2U;
        at(left + 1, edge).arms |= 1U;
      }
    }
    for (int top = y; top < y + height; ++top) {
      for (const int edge : {x, x + width}) {
        at(edge, top).arms |= 8U;
        at(edge, top + 1).arms |= 4U;
      }
    }
  }

  StyledText lines() const {
    constexpr std::array<std::string_view, 16> joints{" ", "─", "─", "─", "│", "┘", "└", "┴",
                                                      "│", "┐", "┌", "┬", "│", "┤", "├", "┼"};
    StyledText text;
    for (const auto& row : spots_) {
      StyledLine& line = text.emplace_back();
      for (const Spot& spot : row) {
        if (line.empty() || line.back().ink != spot.ink) line.push_back({"", spot.ink});
        line.back().text += spot.character.empty() ? joints[spot.arms] : spot.character;
      }
    }
    return text;
  }

 private:
  struct Spot {
    std::string character{};
    Ink ink = Ink::faint;
    unsigned arms = 0;  ///< Bits 0 to 3 are set for a line going left, right, up and down.
  };

  Spot& at(int x, int y) {
    assert(x >= 0 && y >= 0);
    spots_.resize(std::max<size_t>(spots_.size(), y + 1));
    spots_[y].resize(std::max<size_t>(spots_[y].size(), x + 1));
    return spots_[y][x];
  }

  std::vector<std::vector<Spot>> spots_;
};

using Pile = std::vector<PlacedPiece>;

constexpr std::array<std::string_view, max_seats> token_signs{"●", "■", "▲", "◆"};

bool has_pair(const Pile& pile) { return std::ranges::any_of(pile, &PlacedPiece::is_pair); }

/// Writes each seat's tokens in full, as in "●● ●═●" for two singles and a pair.
std::vector<std::pair<int, std::string>> spelt_out(const Pile& pile) {
  std::vector<std::pair<int, std::string>> seats;
  for (const PlacedPiece& piece : pile) {
    if (seats.empty() || seats.back().first != piece.seat) seats.emplace_back(piece.seat, "");
    std::string& text = seats.back().second;
    if (piece.is_pair) text.append(text.empty() ? "" : " ").append(token_signs[piece.seat]) += "═";
    text += token_signs[piece.seat];
  }
  return seats;
}

/// Draws one position on a Canvas. A cell is `width_` columns by `height_` rows.
class TextBoard {
 public:
  explicit TextBoard(const BoardView& view)
      : view_(view),
        game_(view.state->game()),
        layout_(view.state->layout()),
        piles_(view.piles(layout_)) {
    const bool is_large = layout_.rows > 6;
    if (!layout_.lines.empty()) {
      width_ = 10;
      height_ = 5;
    } else if (layout_.piling == Layout::Piling::side_by_side) {
      width_ = 8;
      height_ = is_large ? 2 : 3;
    } else if (layout_.piling == Layout::Piling::alone || is_large) {
      width_ = layout_.piling == Layout::Piling::alone || layout_.columns > 12 ? 4 : 5;
      height_ = 2;
    }
  }

  StyledText draw() {
    for (const auto& [first, last] : layout_.lines)
      draw_line(layout_.cells[first], layout_.cells[last]);
    if (layout_.piling == Layout::Piling::side_by_side) draw_track();
    for (size_t cell = 0; cell < piles_.size(); ++cell)
      draw_cell(layout_.cells[cell], piles_[cell]);
    if (layout_.has_coordinates) draw_coordinates();
    if (view_.last_move) draw_last_move(*view_.last_move);
    std::vector<StyledLine> notes = off_board_lines();
    // A board that is a loop has room for the notes inside it.
    if (layout_.piling == Layout::Piling::stacked && layout_.rows > 5 && fit_inside(notes)) {
      int y = height_ + 2;
      for (const StyledLine& note : std::exchange(notes, {}))
        canvas_.put_line(width_ + 3, y++, note);
    }
    StyledText text = canvas_.lines();
    text.insert(text.end(), notes.begin(), notes.end());
    append_status(text);
    return text;
  }

 private:
  /// The loop's inside suits the English notes, but a translation may be too long for it.
  bool fit_inside(const std::vector<StyledLine>& notes) const {
    const int room = (layout_.columns - 2) * width_ - 3;
    return language() == Language::english ||
           std::ranges::all_of(notes, [&](const StyledLine& note) {
             return static_cast<int>(width_of(note)) <= room;
           });
  }

  bool has_points() const { return !layout_.lines.empty(); }
  int left(const Cell& cell) const {
    return (layout_.has_coordinates ? 2 : 0) + static_cast<int>(cell.x) * width_;
  }
  int top(const Cell& cell) const { return static_cast<int>(cell.y) * height_; }
  int middle(const Cell& cell) const { return left(cell) + (has_points() ? 2 : width_ / 2); }
  int inner_top(const Cell& cell) const { return top(cell) + (has_points() ? 0 : 1); }
  int inner_bottom(const Cell& cell) const { return top(cell) + height_ - 1; }
  Ink ink(int seat) const { return ink_of(game_, seat); }

  std::string name_of(const PlacedPiece& piece) const {
    if (layout_.piling == Layout::Piling::stacked)
      return {game_.colours[piece.seat].front(), piece.letter};
    if (layout_.piling == Layout::Piling::side_by_side) return std::string(token_signs[piece.seat]);
    if (has_points())
      return piece.seat == 0 ? std::string{'(', piece.letter, ')'}
                             : std::string{'[', piece.letter, ']'};
    return piece.fixed ? std::string{'[', piece.letter, ']'} : std::string{' ', piece.letter, ' '};
  }

  void draw_line(const Cell& from, const Cell& to) {
    const int across = middle(to) - middle(from);
    const int down = top(to) - top(from);
    const int steps = std::abs(down != 0 ? down : across);
    std::string_view stroke = down == 0 ? "─" : "│";
    if (down != 0 && across != 0) stroke = across * down > 0 ? "╲" : "╱";
    for (int step = 0; step < steps; ++step) {
      canvas_.put(middle(from) + across * step / steps, top(from) + down * step / steps, stroke);
    }
  }

  /// Draws arrows along the mover's route.
  void draw_track() {
    const std::vector<size_t>& track = layout_.tracks[view_.state->seat()];
    for (size_t step = 0; step + 1 < track.size(); ++step) {
      const Cell& here = layout_.cells[track[step]];
      const Cell& next = layout_.cells[track[step + 1]];
      if (next.x != here.x && next.y != here.y) {
        draw_corner_step(here, next);
        continue;
      }
      std::string_view arrow = next.x > here.x ? "→" : "←";
      if (next.x == here.x) arrow = next.y > here.y ? "↓" : "↑";
      canvas_.put((middle(here) + middle(next)) / 2,
                  next.x == here.x ? std::max(top(here), top(next)) : inner_bottom(here), arrow,
                  Ink::plain);
    }
  }

  void draw_corner_step(const Cell& here, const Cell& next) {
    constexpr std::array<std::string_view, 4> arrows{"↖", "↗", "↙", "↘"};
    canvas_.put(std::max(left(here), left(next)), std::max(top(here), top(next)),
                arrows[(next.y > here.y ? 2 : 0) + (next.x > here.x ? 1 : 0)], Ink::plain);
  }

  void draw_cell(const Cell& cell, const Pile& pile) {
    if (cell.kind == Cell::Kind::tray) return;
    const int x = left(cell);
    const int y = inner_top(cell);
    if (cell.kind == Cell::Kind::point) {
      canvas_.put(middle(cell), y, "o", Ink::plain);
    } else {
      canvas_.draw_box(x, top(cell), width_, height_);
    }
    if (cell.kind == Cell::Kind::rim) canvas_.put(middle(cell), y, "·");
    if (cell.kind == Cell::Kind::safe) {
      const Ink cross = cell.owner >= 0 ? ink(cell.owner) : Ink::plain;
      canvas_.put(x + 1, y, "╲     ╱", cross);
      canvas_.put(x + 1, inner_bottom(cell), y == inner_bottom(cell) ? "╳     ╳" : "╱     ╲",
                  cross);
    }
    if (!layout_.has_coordinates) canvas_.put(x + 1, top(cell), cell.name, Ink::plain);
    if (pile.empty()) return;
    if (layout_.piling == Layout::Piling::stacked) return draw_stack(cell, pile);
    if (layout_.piling == Layout::Piling::side_by_side) return draw_tokens(cell, pile);
    canvas_.put(middle(cell) - 1, y, name_of(pile.front()), ink(pile.front().seat));
  }

  /// Draws as many of the top pieces as fit, and a + if more lie under them.
  void draw_stack(const Cell& cell, const Pile& pile) {
    const int shown = std::min(static_cast<int>(pile.size()), height_ - 1);
    const int x = middle(cell) - 1;
    const int floor = top(cell) + height_ - 1;
    for (int level = 0; level < shown; ++level) {
      const PlacedPiece& piece = pile[pile.size() - shown + level];
      canvas_.put(x, floor - level, name_of(piece), ink(piece.seat));
    }
    if (shown < std::ssize(pile)) canvas_.put(x + 2, floor, "+", Ink::strong);
  }

  bool takes_one_row(const Pile& pile) const {
    return layout_.piling == Layout::Piling::side_by_side && (height_ == 2 || has_pair(pile));
  }

  /// Writes a pile's tokens in the fullest form that fits a square. It is empty if none does.
  StyledLine in_one_row(const Pile& pile) const {
    enum class Form : uint8_t { spelt, counted, packed };
    for (const Form form : {Form::spelt, Form::counted, Form::packed}) {
      if (form != Form::spelt && has_pair(pile)) break;
      StyledLine row;
      for (auto [seat, text] : spelt_out(pile)) {
        const auto count = std::ranges::count(pile, seat, &PlacedPiece::seat);
        if (form != Form::spelt && count > 1)
          text = std::string(token_signs[seat]) + std::to_string(count);
        row.push_back({(row.empty() || form == Form::packed ? "" : " ") + text, ink(seat)});
      }
      if (static_cast<int>(width_of(row)) < width_) return row;
    }
    return {};
  }

  /// A pile that does not fit its square is listed under the board instead.
  void draw_one_row(const Cell& cell, const Pile& pile) {
    StyledLine row = in_one_row(pile);
    if (row.empty()) {
      // Translators: This stands in a square whose tokens are listed under the board. It has 7
      // columns.
      const std::string below = tr("(below)");
      row.push_back({static_cast<int>(display_width(below)) < width_ ? below : "(↓)", Ink::strong});
    }
    canvas_.put_line(middle(cell) - static_cast<int>(width_of(row)) / 2, inner_top(cell), row);
  }

  void draw_tokens(const Cell& cell, const Pile& pile) {
    if (takes_one_row(pile)) return draw_one_row(cell, pile);
    const bool is_shared = pile.front().seat != pile.back().seat;
    int place = 0;
    for (int seat = 0; seat < max_seats; ++seat) {
      const auto count = static_cast<int>(std::ranges::count(pile, seat, &PlacedPiece::seat));
      if (count == 0) continue;
      std::string tokens(token_signs[seat]);
      for (int more = 1; more < count && !is_shared; ++more) tokens += token_signs[seat];
      if (is_shared && count > 1) tokens += std::to_string(count);
      const int x = is_shared ? left(cell) + 2 + 3 * (place % 2) : middle(cell) - count / 2;
      canvas_.put(x, inner_top(cell) + place++ / 2, tokens, ink(seat));
    }
  }

  void draw_coordinates() {
    for (const Cell& cell : layout_.cells) {
      if (cell.kind == Cell::Kind::tray) continue;
      if (cell.x == 0) canvas_.put(0, inner_top(cell), cell.name.substr(1), Ink::plain);
      if (cell.y != layout_.rows - 1) continue;
      canvas_.put(middle(cell), top(cell) + 1 + (has_points() ? 0 : height_),
                  cell.name.substr(0, 1), Ink::plain);
    }
  }

  /// Puts ( ) round the cell that the piece left, and * * round the one where it landed, or x x if
  /// it captured there.
  void draw_last_move(const BoardView::LastMove& move) {
    const auto flank = [&](const std::string& name, std::string_view before,
                           std::string_view after) {
      const Cell& cell = layout_.cells[layout_.find(name, move.seat)];
      if (cell.kind == Cell::Kind::tray) return;
      const int y = inner_top(cell) + (layout_.piling == Layout::Piling::stacked ? height_ - 2 : 0);
      canvas_.put(left(cell), y, before, Ink::magenta);
      canvas_.put(left(cell) + (has_points() ? 4 : width_), y, after, Ink::magenta);
    };
    flank(move.parts.from, "(", ")");
    const std::string_view sign = move.parts.captured.empty() ? "*" : "x";
    flank(move.parts.to, sign, sign);
  }

  /// Lists what the cells cannot show: the trays, whole stacks, and piles too large for their
  /// square.
  std::vector<StyledLine> off_board_lines() const {
    std::vector<StyledLine> lines;
    const auto add = [&](const std::string& label, const Pile& pile, const char* joint) {
      StyledLine& line = lines.emplace_back(StyledLine{{label}});
      for (const PlacedPiece& piece : pile) {
        line.push_back({line.size() == 1 ? " " : joint});
        line.push_back({name_of(piece), ink(piece.seat)});
      }
    };
    const auto place_of = [](const Cell& tray) {
      return (tray.name.empty() ? tr("in hand") : shown_place(tray.name)) + ":";
    };
    size_t seat_width = 6;
    size_t place_width = 6;
    for (const Cell& cell : layout_.cells) {
      if (cell.kind != Cell::Kind::tray) continue;
      seat_width = std::max(seat_width, display_width(game_.seat_name(cell.owner)) + 1);
      place_width = std::max(place_width, display_width(place_of(cell)));
    }
    for (int seat = 0; seat < view_.state->seats(); ++seat) {
      for (size_t index = 0; index < piles_.size(); ++index) {
        const Cell& cell = layout_.cells[index];
        if (cell.kind != Cell::Kind::tray || cell.owner != seat ||
            (cell.name.empty() && piles_[index].empty()))
          continue;
        add(padded(game_.seat_name(seat), seat_width) + padded(place_of(cell), place_width),
            piles_[index], " ");
      }
    }
    for (size_t index = 0; index < piles_.size() && layout_.piling == Layout::Piling::stacked;
         ++index) {
      const Cell& cell = layout_.cells[index];
      if (cell.kind != Cell::Kind::tray && piles_[index].size() > 1) {
        // Translators: The pieces of a stack follow, from the lowest.
        add(tr("{square}, bottom up:", {{"square", cell.name}}), piles_[index], "/");
      }
    }
    for (size_t index = 0; index < piles_.size(); ++index) {
      const Pile& pile = piles_[index];
      if (pile.empty() || layout_.cells[index].kind == Cell::Kind::tray || !takes_one_row(pile) ||
          !in_one_row(pile).empty())
        continue;
      StyledLine& line = lines.emplace_back(
          StyledLine{{tr("On {square}:", {{"square", layout_.cells[index].name}})}});
      for (const auto& [seat, text] : spelt_out(pile)) line.push_back({"  " + text, ink(seat)});
    }
    return lines;
  }

  void append_status(StyledText& text) const {
    if (view_.last_throw != 0) {
      StyledLine& events = text.emplace_back();
      // Translators: A drawing of the shells follows, and then their count.
      events.push_back({tr("{seat} threw", {{"seat", game_.seat_name(view_.thrower)}}) + " "});
      const Shells shells = view_.state->shells();
      for (int shell = 0; shell < shells.count(); ++shell) {
        events.push_back(
            {shell < shells.mouths_up_in(view_.last_throw) ? "(:)" : "( )", Ink::strong});
      }
      events.push_back({" " + std::to_string(view_.last_throw), Ink::strong});
    }

    if (!view_.captures().empty()) text.push_back({{view_.captures(), Ink::magenta}});
    if (layout_.piling == Layout::Piling::side_by_side) {
      StyledLine& legend = text.emplace_back();
      for (int seat = 0; seat < view_.state->seats(); ++seat) {
        legend.push_back({std::string(token_signs[seat]) + " " +
                              tr("seat {number}", {{"number", seat + 1}}) + "  ",
                          ink(seat)});
      }
      if (std::ranges::any_of(piles_, has_pair)) legend.push_back({tr("═ joins a pair")});
    }
    if (const std::string note = view_.state->status_note({}); !note.empty())
      text.push_back({{note}});
    text.push_back(
        {{view_.status(), view_.state->is_over() ? Ink::strong : ink(view_.state->seat())}});
  }

  const BoardView& view_;
  const GameInfo& game_;
  Layout layout_;
  std::vector<Pile> piles_;
  Canvas canvas_;
  int width_ = 6;
  int height_ = 3;
};

}  // namespace

StyledText board_text(const BoardView& view) { return TextBoard(view).draw(); }

}  // namespace kavade
