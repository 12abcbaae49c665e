// Turns a Crosstable into standings, ordered by points and then by the tie-breaks of chess: direct
// encounter, Buchholz, Sonneborn-Berger and wins.

#pragma once

#include <array>
#include <vector>

#include "event/crosstable.hpp"
#include "findings/code.hpp"

namespace kavade {

enum class System : uint8_t { swiss, round_robin, knockout };
inline constexpr std::array<std::string_view, 3> system_names{"swiss", "round-robin", "knockout"};

constexpr std::string_view name_of(System system) {
  return system_names[static_cast<size_t>(system)];
}

/// Looks a system up by name. Case, spaces and hyphens do not matter.
std::optional<System> system_named(std::string_view name);

enum class TieBreak : uint8_t { direct_encounter, buchholz, buchholz_cut1, sonneborn_berger, wins };
inline constexpr std::array<std::string_view, 5> tie_break_names{"de", "buchholz", "buchholz-cut1",
                                                                 "sb", "wins"};

/// Parses a comma-separated list of `tie_break_names`, or "none".
Checked<std::vector<TieBreak>> parse_tie_breaks(std::string_view text);
std::string tie_breaks_text(const std::vector<TieBreak>& tie_breaks);

/// How a table of standings is ranked.
struct Scoring {
  std::optional<System> system{};
  std::vector<TieBreak> tie_breaks{TieBreak::direct_encounter, TieBreak::buchholz,
                                   TieBreak::sonneborn_berger};

  /// Divides each score by the number of opponents, so that a win is 1 at a table of any size.
  bool shares_points = false;

  /// A knockout has no tie-breaks.
  static Scoring usual_for(std::optional<System> system) {
    return system == System::knockout ? Scoring{system, {}} : Scoring{system};
  }

  bool uses(TieBreak tie_break) const;
};

/// Rounds away floating-point error, so that equal sums of thirds compare equal.
double round_sum(double sum);

using Standings = std::vector<Crosstable::Row>;

/// Returns the rows best first, with their tie-breaks and ranks. With `shares_points`, `points`
/// holds the shares. A knockout is ranked by the round reached instead of by points.
Standings rank_players(const Crosstable& crosstable, const Scoring& scoring = {});

/// Fits an Elo rating for each player who has a game that can be rated.
void add_ratings(Standings& rows);

}  // namespace kavade
