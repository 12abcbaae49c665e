// What is said of an event's tables beside its standings: doubts, rulings, and the games that do
// not count. The director is told of files and of how to mend them. A published page knows only
// rounds, tables and players.

#pragma once

#include "render/standings_view.hpp"

namespace kavade {

/// The table, what is in doubt, and how to settle it in the files.
std::string doubt_text(const Event& event, const Doubt& doubt);

/// A report that does not count, and why.
struct LeftOutReport {
  const Report* report;
  std::string reason;
  bool awaits_its_round = false;  ///< It is a blank pairing of a round that has not begun.
};

/// In the order of the input. A blank pairing is not listed once its table has a sheet.
std::vector<LeftOutReport> reports_left_out(const EventStandings& standings);

/// A line for each of those, but only one for all the pairings of a round that has not begun.
std::vector<std::string> left_out_lines(const EventStandings& standings);
std::vector<std::string> ruling_lines(const EventStandings& standings);

/// A sentence for each game that counts by a Ruling or an Appeal.
std::vector<std::string> public_rulings(const EventStandings& standings);

/// A sentence for each table that has no result, or for each round that has not begun.
std::vector<std::string> public_open_tables(const EventStandings& standings);

}  // namespace kavade
