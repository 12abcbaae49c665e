#include "analysis/explorer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/filter.hpp"
#include "record/ruling.hpp"
#include "rules/catalogue.hpp"
#include "text/json_writer.hpp"
#include "text/table.hpp"

namespace kavade {
namespace {

/// "4,2: c1-e1". Empty if the line ends before a move or a pass.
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
  const auto made =
      position_.empty() ? std::optional<size_t>(0) : actions_to_reach(record, position_);
  if (!record.start || !made) return;
  StatePtr state = record.start->clone();
  for (const Node& node : std::span(record.main).first(*made)) state->apply(node.action);
  const std::string move = next_move_text(*state, std::span(record.main).subspan(*made));
  // A bye, say, never began.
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
  const Ruling ruling = adjudicate(reading, IllegalAction::leaves_unfinished);
  if (const auto result = ruling.directors.empty() ? ruling.result : reading.claim.ruling) {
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

std::string Explorer::text() const {
  std::string out;
  for (const Book& book : books_) {
    const State& state = *book.state;
    Table table{{{"Move", "Games", "Finished", "Score for " + state.seat_name()}}};
    for (const Branch& branch : book.by_popularity()) {
      const auto score = branch.score();
      table.rows.push_back({branch.move, std::to_string(branch.count),
                            std::to_string(branch.finished),
                            score ? fmt::format("{:.0f}%", 100 * *score) : "-"});
    }
    out += fmt::format("{}, {}: {} at {}\n{}\n", state.game().name, rules_text(state),
                       counted(book.games, "game"), state.text(),
                       book.branches.empty() ? "None went on from there.\n" : table.text());
  }
  return out;
}

std::string Explorer::json() const {
  std::string out;
  for (const Book& book : books_) {
    JsonWriter json(out);
    json.begin_object()
        .field("game", book.state->game().id)
        .field("rules", rules_text(*book.state))
        .field("position", book.state->text())
        .field("seat", book.state->seat() + 1)
        .field("games", book.games);
    json.key("moves").begin_array();
    for (const Branch& branch : book.by_popularity()) {
      json.begin_object().field("move", branch.move).field("count", branch.count);
      json.field("finished", branch.finished).field("score", branch.score()).end_object();
    }
    json.end_array().end_object();
    out += '\n';
  }
  return out;
}

}  // namespace kavade
