#include "study/captions.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "record/embedded.hpp"
#include "study/primers.hpp"

namespace kavade {
namespace {

/// A captured piece starts with its seat's number, or its colour's first letter.
int seat_of_captured(const GameInfo& game, const std::string& piece) {
  if (is_digit(piece[0])) return piece[0] - '1';
  return game.colours[0].starts_with(piece[0]) ? 0 : 1;
}

std::string captives_text(const Record& record, int mover, const std::vector<std::string>& pieces) {
  const GameInfo& game = record.start->game();
  std::vector<std::string> losses;
  for (auto first = pieces.begin(); first != pieces.end();) {
    const auto count = std::count(first, pieces.end(), *first);
    const int seat = seat_of_captured(game, *first);
    const std::string owner = seat == mover ? "their own" : record.player(seat) + "'s";
    const std::string_view name = primer_of(game).piece_named(first->back());
    losses.push_back(count == 1 ? fmt::format("{} {}", owner, name)
                                : fmt::format("{} of {} {}s", count, owner, name));
    first += count;
  }
  return join_list(losses, "and");
}

/// A pair's move is written with a letter before its first square.
bool moves_a_pair(const State& before, Action action, const MoveParts& parts) {
  return before.game().has_pool && !before.action_text(action).starts_with(parts.from);
}

}  // namespace

std::string caption_of(const Record& record, const State& before, Action action) {
  const std::string who = record.player(before.seat());
  if (action.is_throw()) return fmt::format("{} throws {}.", who, action.value);
  if (action.is_pass()) return who + " cannot move, and passes.";
  const Primer& primer = primer_of(before.game());
  const MoveParts parts = before.parts(action.move);
  if (parts.from.empty()) return fmt::format("{} places a {} on {}.", who, primer.piece, parts.to);
  const std::string_view piece =
      moves_a_pair(before, action, parts) ? "pair" : primer.piece_named(parts.piece.back());
  return fmt::format(
      "{} {} {} {} from {} to {}{}.", who, primer.verb, primer.pieces.empty() ? "a" : "the", piece,
      parts.from, parts.to,
      parts.captured.empty()
          ? ""
          : ", and captures " + captives_text(record, before.seat(), parts.captured));
}

std::string label_of(const State& before, Action action) {
  if (action.is_throw()) return std::to_string(action.value);
  if (action.is_pass()) return "Pass";
  const Primer& primer = primer_of(before.game());
  const MoveParts parts = before.parts(action.move);
  if (moves_a_pair(before, action, parts)) return fmt::format("Pair {}-{}", parts.from, parts.to);
  if (primer.pieces.empty()) return before.action_text(action);
  return fmt::format("{} {} {}", primer.piece_named(parts.piece.back()),
                     parts.captured.empty() ? "to" : "takes on", parts.to);
}

std::string figures_text(const Record& record, const StepTree& tree, size_t step) {
  const std::vector<std::string> comments = tree.comments(step);
  std::vector<std::string> sentences;
  if (!embedded_value(comments, "better").empty()) sentences.emplace_back("The engine's choice.");
  if (const auto loss = parse_decimal(embedded_value(comments, "loss")))
    sentences.push_back(fmt::format("This gives away {:.0f}%.", 100 * *loss));
  if (const auto score = eval_in(comments)) {
    const int mover = step == 0 ? record.start->seat() : tree[step].seat;
    sentences.push_back(fmt::format("The engine expects {} to score {:.0f}%.",
                                    record.player(record.start->seats() == 2 ? 0 : mover),
                                    100 * *score));
  }
  if (const auto clock = embedded_value(comments, "clk"); !clock.empty())
    sentences.push_back(fmt::format("Clock: {}.", clock));
  return join(sentences, " ");
}

std::string move_between(const Layout& layout, size_t from, size_t to, std::string_view letter) {
  const std::string& origin = layout.cells[from].name;
  const std::string& target = layout.cells[to].name;
  if (layout.has_coordinates) return origin.empty() ? target : origin + "-" + target;
  return std::string(letter) +
         (layout.cells[to].kind == Cell::Kind::tray ? target.substr(0, 1) : target);
}

}  // namespace kavade
