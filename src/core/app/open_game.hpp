// Operations on one game that is open on a screen: showing it, changing it, playing on, and asking
// the engine. A game is named by its text, and a place in it by its step, so the caller holds all
// the state. A change returns the game's new text.

#pragma once

#include "app/play.hpp"
#include "app/study.hpp"
#include "study/guessing.hpp"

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
  /// If there is one, the engine takes every seat but `persons_seat`, at this strength from 0 to 3.
  std::optional<uint64_t> strength{};
  uint64_t persons_seat = 0;
};

Checked<GameAtStep> new_game(const NewGameRequest& request);

/// The players, the occasion and the result of the text's first game, as JSON.
std::string headline_json(const std::string& text);

/// The same with its steps, its board and its errors.
std::string game_json(const std::string& text);

/// Sets tags of the text's first game, even if it has an error. An empty value removes a tag.
/// It refuses to give a player the name of an engine, which would then play for them.
Checked<std::string> with_tags(const std::string& text, const std::vector<Tag>& changes);

/// What a screen is to do next in a game that is being played.
enum class Awaited : uint8_t {
  nothing,   ///< The game is over.
  advance,   ///< Call OpenGame::advance, after a pause in which the last action can be seen.
  shake,     ///< A person is to say when the program throws. Call OpenGame::advance then.
  choice,    ///< A person is to choose an action.
  decision,  ///< A person has finished, or the last has left. Ask whether to stop or to play on.
};

class OpenGame {
 public:
  /// Refuses a text whose tags leave nothing to replay. The game lasts until the next is opened.
  /// In a game that `is_recorded` from a real board, no seat is the engine's, whatever its name.
  static Checked<OpenGame> open(const GameAtStep& at, bool is_recorded);

  /// All that a screen shows at the step, as JSON. A quiz hides the author's drawings.
  std::string scene(bool hides_drawings) const;

  /// The actions that lead to the step, as movetext.
  std::string path() const;

  /// Judges a pupil's guess, in movetext, at the play that follows the step.
  Checked<GuessVerdict> judge(std::string_view movetext) const;

  /// Says why the move between two cells of the board is not legal.
  Checked<std::string> explain_move(size_t from, size_t to, std::string_view piece) const;

  // Changes to the tree, at the step. Each refuses a game that has an error.

  Checked<GameAtStep> try_actions(std::string_view movetext) const;
  Checked<GameAtStep> take_notes(const std::string& earlier_text,
                                 const std::string& origin_text) const;
  Checked<GameAtStep> promote_line() const;
  Checked<GameAtStep> cut_line() const;
  Checked<GameAtStep> set_comment(const std::string& comment) const;
  Checked<GameAtStep> toggle_sign(std::string_view sign) const;
  Checked<GameAtStep> toggle_diagram() const;

  /// Adds an arrow or a highlight, or takes it away if it is there. With none, it takes all away.
  Checked<GameAtStep> toggle_drawing(std::optional<Drawing> drawing) const;

  // Play, at the end of the main line. The record itself says who plays: the engine's seats by
  // their names, and the program's throws by a Seed.

  /// `plays_on` says that a decision which is due here has been made.
  Awaited awaited(bool plays_on) const;

  /// Does what needs no choice of a person's: a throw, a pass, the engine's move or a claim of
  /// repetition. The engine may take a second, and breaks its ties by `seed`.
  Checked<GameAtStep> advance(uint64_t seed) const;
  Checked<GameAtStep> play(std::string_view action) const;

  /// Takes back an ending off the board, or else the last choice of one of the people.
  Checked<GameAtStep> undo() const;
  Checked<GameAtStep> resign(int seat) const;
  Checked<GameAtStep> draw() const;

  // The built-in engine. These may take seconds.

  std::string hint() const;

  /// Says what the last move cost, or the last move that a person made.
  std::string cost(bool only_of_people) const;

  /// What a coach says of the last play that a person made, as JSON. It is null unless that play is
  /// whole, and has lost enough for a mark.
  std::string coaching() const;

  struct Analysis {
    GameAtStep game;
    std::string summary;  ///< The report on its players, as JSON.
    std::string review;   ///< For `sum_up`.
  };

  /// Annotates the game.
  Checked<Analysis> analyse(const Progress& progress) const;

  /// Returns each puzzle as KGN. `source` says which game this is.
  std::vector<std::string> puzzles(const std::string& source) const;

 private:
  using Edit = std::function<MaybeRefusal(Record&, const Node*, std::vector<Action>& path)>;

  OpenGame(const std::string& text, const StudyGame& game, const StepTree& tree, size_t step,
           bool is_recorded)
      : text_(text), game_(game), tree_(tree), step_(step), is_recorded_(is_recorded) {}

  const State& start() const { return *game_.record.start; }
  const State& state() const { return *tree_.view(step_).state; }
  Seating seating() const;
  Action engines_move(uint64_t seed) const;
  Checked<GameAtStep> edit(const Edit& change) const;
  Checked<GameAtStep> play_on(const std::function<MaybeRefusal(LiveGame&)>& change) const;

  const std::string& text_;
  const StudyGame& game_;
  const StepTree& tree_;
  size_t step_;
  bool is_recorded_;
};

}  // namespace kavade::app
