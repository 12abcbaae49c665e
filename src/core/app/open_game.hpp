// Operations on one game that is open on a screen: showing it, changing it, playing on, and asking
// the engine. A game is named by its text, and a place in it by its step, so the caller holds all
// the state. A change returns the game's new text.

#pragma once

#include "app/play.hpp"
#include "app/study.hpp"

namespace kavade::app {

/// A game's text, and the step to show in it.
struct GameAtStep {
  std::string text;
  size_t step = 0;
};

struct NewGameRequest {
  std::string game;
  std::string rules;
  std::string date;
  std::optional<uint64_t> seed;    ///< With none, the throws come from real shells.
  std::vector<std::string> names;  ///< By seat.
};

Checked<GameAtStep> new_game(const NewGameRequest& request);

/// The players, the occasion and the result of the text's first game, as JSON.
std::string headline_json(const std::string& text);

/// The same with its steps, its board and its errors.
std::string game_json(const std::string& text);

class OpenGame {
 public:
  /// Refuses a text whose tags leave nothing to replay. The game lasts until the next is opened.
  static Checked<OpenGame> open(const GameAtStep& at);

  /// All that a screen shows at the step, as JSON.
  std::string scene() const;

  /// Says why the move between two cells of the board is not legal.
  Checked<std::string> explain_move(size_t from, size_t to, std::string_view piece) const;

  // Changes to the tree, at the step. Each refuses a game that has an error.

  Checked<GameAtStep> try_actions(std::string_view movetext) const;
  Checked<GameAtStep> promote_line() const;
  Checked<GameAtStep> cut_line() const;
  Checked<GameAtStep> set_comment(const std::string& comment) const;
  Checked<GameAtStep> toggle_sign(std::string_view sign) const;

  // Play, at the end of the main line.

  NextStep next_step(const Seating& seating) const;

  /// With no action, it makes the Seed's next throw.
  Checked<GameAtStep> play(std::string_view action) const;

  /// Takes back an ending off the board, or else the last choice of one of the people.
  Checked<GameAtStep> undo(std::bitset<max_seats> people) const;
  Checked<GameAtStep> resign(int seat) const;
  Checked<GameAtStep> draw() const;

  // The built-in engine. These may take seconds.

  /// Returns the engine's move, at a strength from 0 to 3.
  Checked<std::string> choose_move(size_t strength, uint64_t seed) const;
  std::string hint() const;

  /// Says what the last move by one of these seats cost.
  std::string cost(std::bitset<max_seats> seats) const;

  /// Returns the annotated game, and the report on its players as JSON.
  Checked<std::pair<GameAtStep, std::string>> analyse(const Progress& progress) const;

  /// Returns each puzzle as KGN. `source` says which game this is.
  std::vector<std::string> puzzles(const std::string& source) const;

 private:
  using Edit = std::function<MaybeRefusal(Record&, const Node*, std::vector<Action>& path)>;

  OpenGame(const std::string& text, const StudyGame& game, const StepTree& tree, size_t step)
      : text_(text), game_(game), tree_(tree), step_(step) {}

  const State& start() const { return *game_.record.start; }
  const State& state() const { return *tree_.view(step_).state; }
  Checked<GameAtStep> edit(const Edit& change) const;
  Checked<GameAtStep> play_on(const std::function<MaybeRefusal(LiveGame&)>& change) const;

  const std::string& text_;
  const StudyGame& game_;
  const StepTree& tree_;
  size_t step_;
};

}  // namespace kavade::app
