#include "analysis/puzzles.hpp"

#include <fmt/format.h>

#include "record/embedded.hpp"
#include "rules/catalogue.hpp"

namespace kavade {
namespace {

/// The expected score by which the answer must beat every other play.
constexpr double clear_lead = 0.1;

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
      if (score - after.expected_scores.value()[start.seat()] >= clear_lead) continue;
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
  if (analysis.loss < clear_lead) return std::nullopt;
  const std::vector<Action> answer = first_play_of(state, analysis.better);
  const double score = analysis.score + analysis.loss;
  if (!is_clearly_best(evaluator, state, answer, score)) return std::nullopt;

  Record puzzle{.start = state.clone(),
                .comments = {state.seat_name() + " to play. What is best?"},
                .main = line_of(answer)};
  puzzle.main.back().edit_notes().comments = {eval_note(score, state.seat(), state.seats())};
  Line missed = line_of(played.subspan(analysis.moves_shared));
  missed.back().edit_notes().comments = {
      fmt::format("{} played this, which loses {:.0f}% ({}). {}", player, 100 * analysis.loss,
                  analysis.is_exact ? "exact" : "an estimate",
                  eval_note(analysis.score, state.seat(), state.seats()))};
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
                               const Progress& progress) {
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
    if (play.empty()) continue;
    auto puzzle = puzzle_at(evaluator, state, play, record.player(state.seat()));
    if (!puzzle) continue;
    puzzle->set_tag("Event", std::string(puzzle_event));
    puzzle->set_tag("Source",
                    fmt::format("{}, turn {}: {}", source, playback.turn(), record.pairing()));
    puzzles.push_back(std::move(*puzzle));
  }
  return puzzles;
}

}  // namespace kavade
