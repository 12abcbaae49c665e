#pragma once

#include <functional>

#include "record/record.hpp"
#include "record/termination.hpp"
#include "search/game_in_progress.hpp"
#include "study/board_view.hpp"

namespace kavade {

/// A record that is being played on, and taken back. Nothing that it came with is lost: a line that
/// is taken back becomes a variation, and a tag that no longer holds becomes a comment.
class LiveGame {
 public:
  /// Whether the record's moves are someone's work, or were only just entered.
  enum class Moves : bool { inherited, own };

  /// `seed` gives the program's throws, which taking a move back does not change.
  LiveGame(Record record, uint64_t seed, Moves moves = Moves::inherited);

  /// Without a line that has been taken back and not yet replaced.
  const Record& record() const { return record_; }

  /// All of it, to be saved.
  Record whole_record() const;

  const GameInProgress& feed() const { return feed_; }
  const State& state() const { return feed_.state(); }
  const BoardView& view() const { return view_; }
  int turn() const { return playback_.turn(); }

  Action next_throw() const;
  void play(Action action);

  /// Adds to the notes of the last action. Comments may come before the first, too.
  void annotate(const std::vector<int>& marks, const std::vector<std::string>& comments);

  /// Names who plays a seat from now on.
  void seat_player(int seat, const std::string& name);

  /// Drops the last action that `was_chosen(state before it, action)` accepts, and all after it.
  /// Returns whether there was one.
  bool take_back(const std::function<bool(const State&, Action)>& was_chosen);

  /// Drops all that comes after so many turns.
  void go_back_to_turn(uint64_t turn);

  /// The ending is taken away, and what was said of it belongs to the action that it ended on.
  void reopen();

  void end(const Result& result, Termination termination);
  void resign(int seat);

  /// By repetition, if the position allows that, and otherwise by agreement.
  void draw();

 private:
  void take_back_from(size_t first);
  void follow(Action action);
  void replay();

  Record record_;
  size_t inherited_;  ///< How much of the main line the record came with.
  Line taken_back_;   ///< It goes on from the end of the main line.
  uint64_t seed_;
  SeededThrows throws_;
  GameInProgress feed_;
  Playback playback_;
  BoardView view_;
};

}  // namespace kavade
