// What the tables of one division add up to: its crosstable, and how far it has got. Standings and
// pairing start from this.

#pragma once

#include "event/event.hpp"

namespace kavade {

/// Whether a table that has a result counts while it is in doubt.
enum class Doubted : bool { left_out, counted };

struct DivisionResults {
  const Division* division;
  Crosstable crosstable{};
  Scoring scoring{};
  std::vector<size_t> open_tables{};  ///< Those that do not count, by their index in the event.
  std::vector<size_t> ruled_tables{};
  std::string dates{};  ///< "2026-12-25", "2026-12-24 to 2026-12-25", or empty.
  bool has_rounds = false;
  uint64_t round_not_begun = 0;           ///< A round that is paired but does not count yet, or 0.
  bool is_partly_played = false;          ///< Results are missing from the last round that counts.
  std::optional<size_t> champion{};       ///< Of a knockout that is decided.
  std::vector<size_t> awaiting_replay{};  ///< A knockout's drawn tables whose ties are still level.

  /// For standings: under a System, a last round in which only byes are decided does not count yet.
  static DivisionResults for_standings(const Event& event, const Division& division,
                                       Doubted doubted);
  static DivisionResults for_pairing(const Event& event, const Division& division);

  /// Whether this is a blank pairing for a round in which no game has a result yet.
  bool awaits_its_round(const Event& event, const EventTable& table) const;
};

/// The start of the next round's games: the usual one of the last round, at a full table. It is
/// null if no report has one.
std::shared_ptr<const State> usual_start(const Event& event, const Division& division);

}  // namespace kavade
