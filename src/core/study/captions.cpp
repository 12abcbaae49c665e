#include "study/captions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>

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

constexpr std::array<std::string_view, max_seats> place_names{"1st", "2nd", "3rd", "4th"};

/// Ends a sentence such as "North wins" or "Drawn".
std::string_view manner_of(Termination termination) {
  switch (termination) {
    case Termination::repetition: return " by repetition";
    case Termination::agreement: return " by agreement";
    case Termination::resignation: return " by resignation";
    case Termination::time_forfeit: return " on time";
    case Termination::illegal_move: return " after an illegal move";
    case Termination::crash: return " after a crash";
    case Termination::move_limit: return " at the move limit";
    case Termination::adjudication: return " by adjudication";
    case Termination::abandoned: return " after the game was abandoned";
    case Termination::no_show: return " by no-show";
    default: return "";
  }
}

std::string places_in_words(const Record& record, const Result& result,
                            std::bitset<max_seats> absent) {
  std::vector<std::string> parts;
  size_t ahead = 0;
  for (int score = 2 * max_seats; score >= 0; --score) {
    std::vector<std::string> names;
    for (int seat = 0; seat < result.seats; ++seat) {
      if (result.half_points[seat] == score && !absent[seat]) names.push_back(record.player(seat));
    }
    if (!names.empty())
      parts.push_back(fmt::format("{} {}", place_names[ahead], join_list(names, "and")));
    ahead += names.size();
  }
  std::vector<std::string> missing;
  for (int seat = 0; seat < result.seats; ++seat) {
    if (absent[seat]) missing.push_back(record.player(seat));
  }
  return join(parts, ", ") +
         (missing.empty() ? "" : "; " + join_list(missing, "and") + " did not come");
}

}  // namespace

std::string caption_of(const Record& record, const State& before, Action action) {
  const std::string who = record.player(before.actor_of(action));
  if (action.is_out()) return who + " leaves the game.";
  if (action.is_throw()) return fmt::format("{} throws {}.", who, action.value);
  if (action.is_pass()) return who + " cannot move, and passes.";
  const RulesSummary& summary = rules_summary_of(before.game());
  const MoveParts parts = before.parts(action.move);
  if (parts.from.empty() && before.game().has_pool)
    return fmt::format("{} enters a token on {}.", who, parts.to);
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

std::vector<std::string> names_with_sides(const Record& record) {
  std::vector<std::string> names;
  for (int seat = 0; seat < record.start->seats(); ++seat) {
    const GameInfo& game = record.start->game();
    const std::string side =
        game.colours[0].empty() ? std::string(seat_colours[seat]) : game.seat_name(seat);
    names.push_back(
        record.player(seat) == side ? side : fmt::format("{} ({})", record.player(seat), side));
  }
  return names;
}

std::string result_in_words(const Record& record, const Result& result, Termination termination,
                            std::bitset<max_seats> absent) {
  const auto scores = std::span(result.half_points).first(result.seats);
  const auto best = static_cast<int>(std::ranges::max_element(scores) - scores.begin());
  const std::string_view manner = manner_of(termination);
  if (termination == Termination::bye && scores[best] == 0)
    return record.player(best) + " sits out";
  if (termination == Termination::bye) return record.player(best) + " has a bye";
  if (scores[best] == 0) return "Nobody scores";
  if (result.is_draw()) return fmt::format("Drawn{}", manner);
  if (result.seats > 2)
    return places_in_words(record, result, absent) +
           (manner.empty() || (absent.any() && termination == Termination::no_show)
                ? ""
                : fmt::format(" (ended{})", manner));
  if (result.is_reduced())
    return fmt::format("{} scores a half, and {} nothing", record.player(best),
                       record.player(1 - best));
  return fmt::format("{} wins{}", record.player(best), manner);
}

std::string outcome_in_words(const StudyGame& game) {
  const Record& record = game.record;
  if (game.is_ruled()) return "Ruled " + ruling_and_appeal_text(record);
  const bool has_main_fault = !std::ranges::all_of(game.faults, &StudyGame::Fault::is_in_side_line);
  if (has_main_fault || !record.start) return "The record has an error";
  const std::optional<Result> result = game.result();
  if (!result) return "";
  return result_in_words(record, *result,
                         parse_termination(record.termination, !record.main.empty()));
}

std::string finish_text(const Record& record, const State& before, const State& after) {
  const size_t place = before.places().finished.count;
  if (after.seats() == 2 || after.places().finished.count == place) return "";
  const std::string who = record.player(after.places().finished.order[place]);
  return place == 0 ? who + " has won!"
                    : fmt::format("{} has finished {}.", who, place_names[place]);
}

std::string label_of(const State& before, Action action) {
  if (action.is_throw()) return std::to_string(action.value);
  if (action.is_pass()) return "Pass";
  if (action.is_out()) return before.game().seat_name(action.value) + " leaves";
  const RulesSummary& summary = rules_summary_of(before.game());
  const MoveParts parts = before.parts(action.move);
  if (parts.from.empty() && before.game().has_pool)
    return "Enter with " + before.action_text(action).substr(1);
  if (moves_a_pair(before, action, parts)) return fmt::format("Pair {}-{}", parts.from, parts.to);
  if (summary.pieces.empty()) return before.action_text(action);
  return fmt::format("{} {} {}", summary.piece_named(parts.piece.back()),
                     parts.captured.empty() ? "to" : "takes on", parts.to);
}

std::string figures_text(const Record& record, const StepTree& tree, size_t step) {
  const std::vector<std::string> comments = tree.comments(step);
  std::vector<std::string> sentences;
  if (tree.is_better(step)) sentences.emplace_back("The engine's choice.");
  if (const auto loss = parse_decimal(embedded_value(comments, "loss")))
    sentences.push_back(fmt::format("This cost {:.0f}%.", 100 * *loss));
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

}  // namespace kavade
