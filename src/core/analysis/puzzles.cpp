#include "analysis/puzzles.hpp"

#include <fmt/format.h>

#include <cmath>

#include "analysis/explanation.hpp"
#include "record/embedded.hpp"
#include "rules/catalogue.hpp"

namespace kavade {
namespace {

/// The expected score by which the answer must beat every other play. With throws, luck evens out
/// so much that few plays lead by a tenth.
double clear_lead(const State& state) { return state.game().has_throws ? 0.04 : 0.1; }

/// Whether the pieces stand as the game begins, whatever has been thrown.
bool has_first_board(const State& state) {
  const auto first = make_state(state.game().id, rules_text(state));
  return std::ranges::equal(state.pieces(), (*first)->pieces(),
                            [](const PlacedPiece& one, const PlacedPiece& other) {
                              return one.cell == other.cell && one.name == other.name;
                            });
}

constexpr std::string_view puzzle_event = "Puzzle";

/// Whether the answer is unique: at each step of the play, every other move either transposes to
/// the same position or scores clearly less.
bool is_clearly_best(Evaluator& evaluator, const State& start, std::span<const Action> play,
                     double score) {
  GameInProgress game(start);
  const auto position = [&] { return game.state().text(); };
  const std::string goal = game.with_actions_played(play, position);
  for (const Action best : play) {
    for (const Action other : game.state().actions()) {
      if (other == best) continue;
      const Evaluation after = evaluator.evaluate_after(game, {&other, 1}, Effort::harder);
      if (score - after.expected_scores.value()[start.seat()] >= clear_lead(start)) continue;
      std::vector<Action> line{other};
      line.insert(line.end(), after.line.begin(), after.line.end());
      if (game.with_actions_played(first_play_of(game.state(), line), position) != goal)
        return false;
    }
    game.advance(best);
  }
  return true;
}

/// The position is evaluated without its history, since a puzzle has no earlier positions to
/// repeat.
std::optional<Record> puzzle_at(Evaluator& evaluator, const State& state,
                                std::span<const Action> played, const std::string& player) {
  GameInProgress game(state);
  const MoveAnalysis analysis = analyse_play(evaluator, game, played);
  if (analysis.grade() == 0 || analysis.loss < clear_lead(state) || has_first_board(state))
    return std::nullopt;
  const std::vector<Action> answer = first_play_of(state, analysis.better);
  const double score = analysis.score + analysis.loss;
  if (!is_clearly_best(evaluator, state, answer, score)) return std::nullopt;

  Record puzzle{.start = state.clone(),
                .comments = {tr("{seat} to play. What is best?", {{"seat", state.seat_name()}})},
                .main = line_of(answer)};
  const PlayPair plays{state, game.history(), played, answer, analysis.score, score};
  std::vector<std::string>& on_answer = puzzle.main.back().edit_notes().comments;
  if (std::string purpose = purpose_of(plays); !purpose.empty())
    on_answer.push_back(std::move(purpose));
  on_answer.push_back(eval_note(score, state.seat(), state.seats()));
  Line missed = line_of(played.subspan(analysis.moves_shared));
  const std::string cost =
      tr(analysis.is_exact
             ? translatable("{player} played this, which loses {percent}% (exact).")
             : translatable("{player} played this, which loses {percent}% (an estimate)."),
         {{"player", player}, {"percent", std::lrint(100 * analysis.loss)}});
  missed.back().edit_notes().comments = {
      cost + " " + eval_note(analysis.score, state.seat(), state.seats()), explain(plays).text};
  puzzle.main[analysis.moves_shared].edit_notes().variations.push_back(std::move(missed));
  puzzle.result = puzzle.final_state()->result();
  return puzzle;
}

}  // namespace

bool is_puzzle(const Record& record) { return record.tag("Event") == puzzle_event; }

bool NewPuzzles::admit(const Record& puzzle) {
  return given_.insert(rules_text(*puzzle.start) + " " + puzzle.start->text()).second;
}

std::vector<Record> puzzles_in(const Record& record, const std::string& source, Engine& engine,
                               const Progress& progress, SeatSet seats) {
  std::vector<Record> puzzles;
  Evaluator evaluator(engine, *record.start);
  engine.budget_for_actions(record.main.size());
  Playback playback(*record.start);
  for (size_t at = 0, next_play = 0; at < record.main.size();
       playback.advance(record.main[at++].action)) {
    if (at < next_play) continue;
    progress(at, record.main.size());
    const State& state = playback.state();
    const std::vector<Action> play = play_at(state, record.main, at);
    next_play = at + play.size();
    if (play.empty() || !seats[state.seat()]) continue;
    auto puzzle = puzzle_at(evaluator, state, play, record.shown_player(state.seat()));
    if (!puzzle) continue;
    const InEnglish english;  // Programs read the tags.
    puzzle->set_tag("Event", std::string(puzzle_event));
    puzzle->set_tag(player_tag(state.seat()), record.player(state.seat()));
    puzzle->set_tag("Source",
                    fmt::format("{}, turn {}: {}", source, playback.turn(), record.pairing()));
    puzzles.push_back(std::move(*puzzle));
  }
  return puzzles;
}

}  // namespace kavade
