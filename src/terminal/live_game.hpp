#pragma once

#include "engine/protocol.hpp"
#include "record/record.hpp"
#include "record/termination.hpp"
#include "study/view.hpp"

namespace kavade {

/// A record that is being played on, and taken back.
class LiveGame {
 public:
  /// `seed` gives the program's throws, which taking a move back does not change.
  LiveGame(Record record, uint64_t seed);

  const Record& record() const { return record_; }
  const GameFeed& feed() const { return feed_; }
  const State& state() const { return feed_.state(); }
  const View& view() const { return view_; }
  int turn() const { return walk_.turn(); }

  Action next_throw() const;
  void play(Action action);

  /// Adds to the notes of the last action. Comments may come before the first, too.
  void annotate(const std::vector<int>& marks, const std::vector<std::string>& comments);

  /// Drops the last action that `was_chosen(state before it, action)` accepts, and all after it.
  /// Returns whether there was one.
  bool take_back(const std::function<bool(const State&, Action)>& was_chosen);

  void end(const Result& result, Termination termination);

 private:
  void follow(Action action);
  void replay();

  Record record_;
  uint64_t seed_;
  SeededThrows throws_;
  GameFeed feed_;
  Walk walk_;
  View view_;
};

}  // namespace kavade
