#include "study/captions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>

#include "analysis/evaluator.hpp"
#include "record/embedded.hpp"
#include "study/rules_summary.hpp"

namespace kavade {
namespace {

/// A captured piece starts with its seat's number, or its colour's first letter.
int seat_of_captured(const GameInfo& game, const std::string& piece) {
  if (is_digit(piece[0])) return piece[0] - '1';
  return game.colours[0].starts_with(piece[0]) ? 0 : 1;
}

std::string captured_pieces_text(const Record& record, int mover,
                                 const std::vector<std::string>& pieces) {
  const GameInfo& game = record.start->game();
  std::vector<std::string> losses;
  for (auto first = pieces.begin(); first != pieces.end();) {
    const auto count = std::count(first, pieces.end(), *first);
    const int seat = seat_of_captured(game, *first);
    const std::string owner = seat == mover ? "their own" : record.player(seat) + "'s";
    const std::string_view name = rules_summary_of(game).piece_named(first->back());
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

const char* certainty(bool is_exact) { return is_exact ? "exact" : "an estimate"; }

}  // namespace

std::string caption_of(const Record& record, const State& before, Action action) {
  const std::string who = record.player(before.actor_of(action));
  if (action.is_out()) return who + " leaves the game.";
  if (action.is_throw()) return fmt::format("{} throws {}.", who, action.value);
  if (action.is_pass()) return who + " cannot move, and passes.";
  const RulesSummary& summary = rules_summary_of(before.game());
  const MoveParts parts = before.parts(action.move);
  if (parts.from.empty()) return fmt::format("{} places a {} on {}.", who, summary.piece, parts.to);
  const std::string_view piece =
      moves_a_pair(before, action, parts) ? "pair" : summary.piece_named(parts.piece.back());
  return fmt::format(
      "{} {} {} {} from {} to {}{}.", who, summary.verb, summary.pieces.empty() ? "a" : "the",
      piece, parts.from, parts.to,
      parts.captured.empty()
          ? ""
          : ", and captures " + captured_pieces_text(record, before.seat(), parts.captured));
}

std::string label_of(const State& before, Action action) {
  if (action.is_throw()) return std::to_string(action.value);
  if (action.is_pass()) return "Pass";
  if (action.is_out()) return before.game().seat_name(action.value) + " leaves";
  const RulesSummary& summary = rules_summary_of(before.game());
  const MoveParts parts = before.parts(action.move);
  if (moves_a_pair(before, action, parts)) return fmt::format("Pair {}-{}", parts.from, parts.to);
  if (summary.pieces.empty()) return before.action_text(action);
  return fmt::format("{} {} {}", summary.piece_named(parts.piece.back()),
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
  assert(from < layout.cells.size() && to < layout.cells.size());
  const std::string& origin = layout.cells[from].name;
  const std::string& target = layout.cells[to].name;
  if (layout.has_coordinates) return origin.empty() ? target : origin + "-" + target;
  return std::string(letter) +
         (layout.cells[to].kind == Cell::Kind::tray ? target.substr(0, 1) : target);
}

std::string hint_text(Engine& engine, const State& start, std::span<const Action> actions) {
  GameInProgress game(start, actions);
  if (game.state().turn().owed > 0) return "Throw first.";
  const Evaluation evaluation = Evaluator(engine, start).evaluate(game, Effort::harder);
  const State& state = game.state();
  if (evaluation.line.empty()) return "There is no move to choose.";
  return fmt::format(
      "Try {}: {} {:.0f}% ({}).", line_text(state, first_play_of(state, evaluation.line)),
      evaluation.proven ? "with best play it scores" : "the engine expects",
      100 * evaluation.expected_scores.value()[state.seat()], certainty(evaluation.proven));
}

std::string cost_text(Engine& engine, const State& start, std::span<const Action> actions,
                      std::bitset<max_seats> seats) {
  const Line line = line_of(actions);
  size_t first = 0;
  std::vector<Action> last;
  const StatePtr state = start.clone();
  for (size_t at = 0; at < line.size(); state->apply(actions[at++])) {
    if (at < first + last.size() || !seats[state->seat()]) continue;
    if (auto play = play_at(*state, line, at); !play.empty()) {
      first = at;
      last = std::move(play);
    }
  }
  if (last.empty()) return "You have made no move yet.";

  GameInProgress game(start, actions.first(first));
  Evaluator evaluator(engine, start);
  const MoveAnalysis analysis = analyse_play(evaluator, game, last);
  const State& before = game.state();
  const std::string played = line_text(before, last);
  constexpr double min_shown = 0.005;
  if (analysis.loss < min_shown)
    return fmt::format("{} cost nothing ({}).", played, certainty(analysis.is_exact));
  return fmt::format("{} cost {:.2f} ({}): it leaves {:.0f}%, and {} would have kept {:.0f}%.",
                     played, analysis.loss, certainty(analysis.is_exact), 100 * analysis.score,
                     line_text(before, first_play_of(before, analysis.better)),
                     100 * (analysis.score + analysis.loss));
}

}  // namespace kavade
