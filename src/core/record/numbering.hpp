// Checks the turn numbers written in a game. The Replayer notes each one, and asks for a report at
// the end.

#pragma once

#include <vector>

#include "findings/finding.hpp"

namespace kavade {

/// People number either turns or rounds, so both are tried, and the one with fewer mismatches is
/// reported.
class Numbering {
 public:
  void clear() {
    events_.clear();
    counts_turns_ = true;
  }

  void note(SourceText span, int written, int turn, int round) {
    events_.emplace_back(Event::Kind::number, written, turn, round, span);
    counts_turns_ &= written == turn;
  }

  void open_variation() { events_.emplace_back(Event::Kind::open); }
  void close_variation() { events_.emplace_back(Event::Kind::close); }

  /// Whether this is one more than the last number written.
  bool counts_on_to(int number) const {
    return !events_.empty() && events_.back().kind == Event::Kind::number &&
           events_.back().written + 1 == number;
  }

  /// Forgets the numbers written after `place`.
  void forget_after(const char* place);

  /// Adds a warning for each jump in the numbers. With `first_is_free`, as after a Setup tag, they
  /// may start anywhere.
  void report(bool first_is_free, Findings& findings) const;

 private:
  struct Event {
    enum class Kind : uint8_t { number, open, close };

    explicit Event(Kind what, int number = 0, int true_turn = 0, int true_round = 0,
                   SourceText place = {})
        : kind(what), written(number), turn(true_turn), round(true_round), span(place) {}

    Kind kind;
    int written;
    int turn;
    int round;
    SourceText span;
  };

  struct Mismatch {
    const Event* event;
    int expected;
  };

  std::vector<Mismatch> mismatches(int Event::*count, bool first_is_free) const;

  std::vector<Event> events_;
  bool counts_turns_ = true;
};

}  // namespace kavade
