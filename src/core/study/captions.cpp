#include "study/captions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>

#include "record/embedded.hpp"
#include "rules/reason.hpp"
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
    const std::string owner = record.shown_player(seat);
    const RulesSummary& summary = rules_summary_of(game);
    const std::string piece = tr(summary.piece_named(first->back()));
    if (summary.pieces.empty()) {
      // Translators: This is what a move captures.
      losses.push_back(trn("{player}'s token", "{count} of {player}'s tokens",
                           static_cast<uint64_t>(count), {{"player", owner}}));
    } else if (seat == mover) {
      // Translators: This is what a move captures. The piece is the mover's Commander or Soldier.
      losses.push_back(tr("their own {piece}", {{"piece", piece}}));
    } else {
      // Translators: This is what a move captures. The piece is a Prince, Commander or Soldier.
      losses.push_back(tr("{player}'s {piece}", {{"player", owner}, {"piece", piece}}));
    }
    first += count;
  }
  return list_with_and(losses);
}

/// A pair's move is written with a letter before its first square.
bool moves_a_pair(const State& before, Action action, const MoveParts& parts) {
  return before.game().has_pool && !before.action_text(action).starts_with(parts.from);
}

/// The sentence for a move from one square to another.
std::string_view sentence_for_move(const RulesSummary& summary, bool is_pair, bool captures) {
  if (summary.moves_are_pushes) return translatable("{player} pushes a tile from {from} to {to}.");
  if (!summary.pieces.empty())
    return captures
               ? translatable(
                     "{player} moves the {piece} from {from} to {to}, and captures {captured}.")
               : translatable("{player} moves the {piece} from {from} to {to}.");
  if (is_pair)
    return captures
               ? translatable("{player} moves a pair from {from} to {to}, and captures {captured}.")
               : translatable("{player} moves a pair from {from} to {to}.");
  return captures
             ? translatable("{player} moves a token from {from} to {to}, and captures {captured}.")
             : translatable("{player} moves a token from {from} to {to}.");
}

/// The ways to say how a game ended.
struct Manner {
  std::string_view won;
  std::string_view drawn;
  std::string_view ended;  ///< This follows the places at a larger table.
};

Manner manner_of(Termination termination) {
  switch (termination) {
    case Termination::repetition:
      return {translatable("{player} wins by repetition"), translatable("Drawn by repetition"),
              translatable("ended by repetition")};
    case Termination::agreement:
      return {translatable("{player} wins by agreement"), translatable("Drawn by agreement"),
              translatable("ended by agreement")};
    case Termination::resignation:
      return {translatable("{player} wins by resignation"), translatable("Drawn by resignation"),
              translatable("ended by resignation")};
    case Termination::time_forfeit:
      return {translatable("{player} wins on time"), translatable("Drawn on time"),
              translatable("ended on time")};
    case Termination::illegal_move:
      return {translatable("{player} wins after an illegal move"),
              translatable("Drawn after an illegal move"),
              translatable("ended after an illegal move")};
    case Termination::crash:
      return {translatable("{player} wins after a crash"), translatable("Drawn after a crash"),
              translatable("ended after a crash")};
    case Termination::move_limit:
      return {translatable("{player} wins at the move limit"),
              translatable("Drawn at the move limit"), translatable("ended at the move limit")};
    case Termination::adjudication:
      return {translatable("{player} wins by adjudication"), translatable("Drawn by adjudication"),
              translatable("ended by adjudication")};
    case Termination::abandoned:
      return {translatable("{player} wins after the game was abandoned"),
              translatable("Drawn after the game was abandoned"),
              translatable("ended after the game was abandoned")};
    case Termination::no_show:
      return {translatable("{player} wins by no-show"), translatable("Drawn by no-show"),
              translatable("ended by no-show")};
    default: return {translatable("{player} wins"), translatable("Drawn"), ""};
  }
}

std::string places_in_words(const Record& record, const Result& result,
                            std::bitset<max_seats> absent) {
  constexpr std::array places{translatable("1st {players}"), translatable("2nd {players}"),
                              translatable("3rd {players}"), translatable("4th {players}")};
  std::vector<std::string> parts;
  size_t ahead = 0;
  for (int score = 2 * max_seats; score >= 0; --score) {
    std::vector<std::string> names;
    for (int seat = 0; seat < result.seats; ++seat) {
      if (result.half_points[seat] == score && !absent[seat])
        names.push_back(record.shown_player(seat));
    }
    if (!names.empty()) parts.push_back(tr(places[ahead], {{"players", list_with_and(names)}}));
    ahead += names.size();
  }
  std::vector<std::string> missing;
  for (int seat = 0; seat < result.seats; ++seat) {
    if (absent[seat]) missing.push_back(record.shown_player(seat));
  }
  if (missing.empty()) return join(parts, ", ");
  return join(parts, ", ") + "; " +
         trn("{players} did not come", "{players} did not come", missing.size(),
             {{"players", list_with_and(missing)}});
}

}  // namespace

std::string caption_of(const Record& record, const State& before, Action action) {
  const std::string who = record.shown_player(before.actor_of(action));
  if (action.is_out()) return tr("{player} leaves the game.", {{"player", who}});
  if (action.is_throw())
    return tr("{player} throws {value}.", {{"player", who}, {"value", action.value}});
  if (action.is_pass()) return tr("{player} cannot move, and passes.", {{"player", who}});
  const RulesSummary& summary = rules_summary_of(before.game());
  const MoveParts parts = before.parts(action.move);
  if (parts.from.empty())
    return tr(before.game().has_pool ? translatable("{player} enters a token on {square}.")
                                     : translatable("{player} places a token on {square}."),
              {{"player", who}, {"square", parts.to}});
  return tr(
      sentence_for_move(summary, moves_a_pair(before, action, parts), !parts.captured.empty()),
      {{"player", who},
       {"piece", tr(summary.piece_named(parts.piece.back()))},
       {"from", shown_place(parts.from)},
       {"to", shown_place(parts.to)},
       {"captured", captured_pieces_text(record, before.seat(), parts.captured)}});
}

std::vector<std::string> names_with_sides(const Record& record) {
  std::vector<std::string> names;
  for (int seat = 0; seat < record.start->seats(); ++seat) {
    const GameInfo& game = record.start->game();
    const std::string side =
        game.colours[0].empty() ? tr(seat_colours[seat]) : game.seat_name(seat);
    const std::string player = record.shown_player(seat);
    const bool is_side =
        player == side || (!game.colours[0].empty() && player == game.colours[seat]);
    names.push_back(is_side ? side : fmt::format("{} ({})", player, side));
  }
  return names;
}

std::string result_in_words(const Record& record, const Result& result, Termination termination,
                            std::bitset<max_seats> absent) {
  const auto scores = std::span(result.half_points).first(result.seats);
  const auto best = static_cast<int>(std::ranges::max_element(scores) - scores.begin());
  const Manner manner = manner_of(termination);
  const std::string player = record.shown_player(best);
  if (termination == Termination::bye)
    return tr(
        scores[best] == 0 ? translatable("{player} sits out") : translatable("{player} has a bye"),
        {{"player", player}});
  if (scores[best] == 0) return tr("Nobody scores");
  if (result.is_draw()) return tr(manner.drawn);
  if (result.seats > 2)
    return places_in_words(record, result, absent) +
           (manner.ended.empty() || (absent.any() && termination == Termination::no_show)
                ? ""
                : " (" + tr(manner.ended) + ")");
  if (result.is_reduced())
    return tr("{player} scores a half, and {other} nothing",
              {{"player", player}, {"other", record.shown_player(1 - best)}});
  return tr(manner.won, {{"player", player}});
}

std::string outcome_in_words(const StudyGame& game) {
  const Record& record = game.record;
  if (game.is_ruled()) return tr("Ruled {ruling}", {{"ruling", ruling_and_appeal_text(record)}});
  const bool has_main_fault = !std::ranges::all_of(game.faults, &StudyGame::Fault::is_in_variation);
  if (has_main_fault || !record.start) return tr("The record has an error");
  const std::optional<Result> result = game.result();
  if (!result) return "";
  return result_in_words(record, *result,
                         parse_termination(record.termination, !record.main.empty()));
}

std::string finish_text(const Record& record, const State& before, const State& after) {
  const size_t place = before.places().finished.count;
  if (after.seats() == 2 || after.places().finished.count == place) return "";
  const std::string who = record.shown_player(after.places().finished.order[place]);
  constexpr std::array sentences{
      translatable("{player} has won!"), translatable("{player} has finished 2nd."),
      translatable("{player} has finished 3rd."), translatable("{player} has finished 4th.")};
  return tr(sentences[place], {{"player", who}});
}

std::string label_of(const State& before, Action action) {
  if (action.is_throw()) return std::to_string(action.value);
  if (action.is_pass()) return tr("Pass");
  if (action.is_out())
    return tr("{player} leaves", {{"player", before.game().seat_name(action.value)}});
  const RulesSummary& summary = rules_summary_of(before.game());
  const MoveParts parts = before.parts(action.move);
  if (parts.from.empty() && before.game().has_pool)
    return tr("Enter with {value}", {{"value", before.action_text(action).substr(1)}});
  if (moves_a_pair(before, action, parts))
    return tr("Pair {from}-{to}", {{"from", parts.from}, {"to", parts.to}});
  if (summary.pieces.empty()) return before.action_text(action);
  return tr(
      parts.captured.empty() ? translatable("{piece} to {square}")
                             : translatable("{piece} takes on {square}"),
      {{"piece", tr(summary.piece_named(parts.piece.back()))}, {"square", shown_place(parts.to)}});
}

std::string figures_text(const Record& record, const StepTree& tree, size_t step) {
  const std::vector<std::string> comments = tree.comments(step);
  std::vector<std::string> sentences;
  if (tree.is_better(step)) sentences.push_back(tr("The engine's choice."));
  if (const auto loss = parse_decimal(embedded_value(comments, "loss")))
    sentences.push_back(tr("This cost {loss}%.", {{"loss", percent_text(*loss)}}));
  if (const auto score = eval_in(comments)) {
    const int mover = step == 0 ? record.start->seat() : tree[step].seat;
    sentences.push_back(tr("The engine expects {player} to score {score}%.",
                           {{"player", record.shown_player(record.start->seats() == 2 ? 0 : mover)},
                            {"score", percent_text(*score)}}));
  }
  if (const auto clock = embedded_value(comments, "clk"); !clock.empty())
    sentences.push_back(tr("Clock: {time}.", {{"time", clock}}));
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
