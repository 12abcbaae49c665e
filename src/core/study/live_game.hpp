// LiveGame is a game that is being played, at the terminal or on the page. `play` and `take_back`
// change it, and `whole_record` gives what to save.

#pragma once

#include <functional>

#include "record/record.hpp"
#include "record/termination.hpp"
#include "search/game_in_progress.hpp"
#include "study/board_view.hpp"

namespace kavade {

/// The page's engine plays under one of these names, with its seat's number after it if there are
/// more than two seats. That is how a saved game knows which seats are the engine's.
inline constexpr std::array<std::string_view, 4> engine_names{"Kavade Random", "Kavade Easy",
                                                              "Kavade Good", "Kavade Best"};

/// The place in `engine_names` of a player's name, or nothing for a person.
std::optional<size_t> engine_strength_named(std::string_view player);

/// Nothing that the record came with is lost: a line that is taken back becomes a variation, and a
/// tag that no longer holds becomes a comment.
class LiveGame {
 public:
  /// Whether the record's moves are someone's work, which an undo keeps as a variation, or were
  /// only just entered, and may be dropped.
  enum class Moves : bool { inherited, own };

  /// `seed` decides the throws that the program makes. Taking a move back does not change them.
  LiveGame(Record record, uint64_t seed, Moves moves = Moves::inherited);

  /// The game so far. It lacks any line that has been taken back and not yet replaced.
  const Record& record() const { return record_; }

  /// The record to save, which includes a line that has been taken back.
  Record whole_record() const;

  /// The game in the form that an Engine searches.
  const GameInProgress& feed() const { return game_; }
  const State& state() const { return game_.state(); }
  const BoardView& view() const { return view_; }
  int turn() const { return playback_.turn(); }

  /// The mover's next seeded throw. It stays the same until a throw is played.
  Action next_throw() const;

  /// The action must be legal. Playing on reopens a game that had ended.
  void play(Action action);

  /// Adds to the notes of the last action. Before the first action, there must be no marks.
  void annotate(const std::vector<int>& marks, const std::vector<std::string>& comments);

  /// Names who plays a seat from now on.
  void seat_player(int seat, const std::string& name);

  /// Takes back the last action for which `was_chosen(state before it, action)` is true, and all
  /// after it. Returns whether there was one.
  bool take_back(const std::function<bool(const State&, Action)>& was_chosen);

  /// Takes back everything after this turn.
  void go_back_to_turn(uint64_t turn);

  /// Removes the result. The Ruling and any closing comments become comments on the last action.
  void reopen();

  void end(const Result& result, Termination termination);
  void resign(int seat);

  /// Ends the game by repetition if the position allows that, and otherwise by agreement.
  void draw();

 private:
  void take_back_from(size_t first);
  void advance(Action action);
  void replay_from_start();

  Record record_;
  size_t inherited_;  ///< How many actions of the main line the record came with.
  Line taken_back_;   ///< Continues from the end of the main line.
  uint64_t seed_;
  SeededThrows throws_;
  GameInProgress game_;
  Playback playback_;
  BoardView view_;
};

}  // namespace kavade
