#include "analysis/explorer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/filter.hpp"
#include "analysis/puzzles.hpp"
#include "record/ruling.hpp"
#include "rules/catalogue.hpp"

namespace kavade {
namespace {

/// The first move or pass of the line with the throws before it, as in "4,2: c1-e1". It is empty if
/// the line has none.
std::string next_move_text(const State& start, std::span<const Node> line) {
  std::string text;
  const StatePtr state = start.clone();
  for (const Node& node : line) {
    if (!text.empty() && node.action.is_throw()) text.back() = ',';
    if (!text.empty() && !node.action.is_throw()) text += ' ';
    state->write_action(text, node.action);
    if (!node.action.is_throw()) return text;
    state->apply(node.action);
  }
  return "";
}

}  // namespace

void Explorer::add(const Reading& reading) {
  const Record& record = reading.record;
  // Nobody played a puzzle's main line, and it is the answer.
  if (is_puzzle(record)) return;
  const auto made =
      position_.empty() ? std::optional<size_t>(0) : actions_to_reach(record, position_);
  if (!record.start || !made) return;
  StatePtr state = record.start->clone();
  for (const Node& node : std::span(record.main).first(*made)) state->apply(node.action);
  const std::string move = next_move_text(*state, std::span(record.main).subspan(*made));
  // A game with no moves, such as a bye, is not counted.
  if (position_.empty() && move.empty()) return;

  const int seat = state->seat();
  const auto [number, is_new] = book_numbers_.emplace(
      fmt::format("{} {} {}", state->game().id, rules_text(*state), state->text()), books_.size());
  if (is_new) books_.push_back({std::move(state)});
  Book& book = books_[number->second];
  ++book.games;
  if (move.empty()) return;
  Branch& branch = book.branches.try_emplace(move, Branch{move}).first->second;
  ++branch.count;
  if (const auto result = adjudicate(reading, IllegalAction::leaves_unfinished).counted) {
    ++branch.finished;
    branch.total_score += result->share(seat);
  }
}

std::vector<Explorer::Branch> Explorer::Book::by_popularity() const {
  std::vector<Branch> ordered;
  ordered.reserve(branches.size());
  for (const auto& [move, branch] : branches) ordered.push_back(branch);
  std::ranges::stable_sort(ordered, std::greater(), &Branch::count);
  return ordered;
}

}  // namespace kavade
