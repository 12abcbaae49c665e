// The reasons that need no one game's rules: wins and threats, and the captures of a race.

#pragma once

#include "rules/history.hpp"
#include "rules/reason.hpp"

namespace kavade {

/// Two plays from one position. A play is as `play_at` gives it.
struct PlayPair {
  const State& state;
  const History& history;
  std::span<const Action> played;
  std::span<const Action> better;

  /// What an engine expects the mover to score after each. A long win is sought only where the
  /// engine sees one, but nothing is said that the rules do not then prove.
  double played_score = 0.5;
  double better_score = 0.5;
};

/// A play as a sentence names it.
struct NamedPlay {
  const Phrasebook& phrasebook;
  Words words;
};

NamedPlay name_play(const State& state, std::span<const Action> play);

/// The position after a play, and after the pass that gives up any throws that are left.
StatePtr state_after_play(const State& state, std::span<const Action> play);

std::vector<Reason> win_reasons(const PlayPair& plays);
std::vector<Reason> capture_reasons(const PlayPair& plays);

}  // namespace kavade
