// Ranks teams, such as schools, by their members' points. A team is a value in one column of the
// entry list.

#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "event/player_index.hpp"
#include "event/ranking.hpp"

namespace kavade {

struct TeamRule {
  size_t column;  ///< Among the list's own.
  std::optional<uint64_t>
      best{};  ///< How many of a team's members count in each table; by default, all.
};

struct Team {
  struct Member {
    size_t player;
    double points;
  };

  std::string name;
  size_t rank = 0;  ///< From 1. Teams that nothing separates share one.
  double points = 0;
  std::vector<Member>
      members{};  ///< Those who count, best first, with their points in all the tables.
};

/// The teams, numbered as players are, so that two ways of typing a name are one team.
struct TeamIndex {
  TeamIndex(const EntryList& list, const TeamRule& rule);

  PlayerIndex names;
  std::vector<std::optional<size_t>> of_entrant;
};

/// Adds up each team's points over the tables, and returns the teams best first. A tie goes to the
/// team whose best member ranks higher, then its second best, and so on. A player with no value is
/// in no team.
std::vector<Team> rank_teams(std::span<const Standings> tables, const TeamIndex& index,
                             const TeamRule& rule);

/// Warns of entrants who have no team, and of teams whose names may be two spellings of one.
std::vector<std::string> team_warnings(const EntryList& list, const TeamRule& rule);

}  // namespace kavade
