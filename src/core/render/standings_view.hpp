#pragma once

// What every form of the standings shows.

#include "text/table.hpp"
#include "tournament/ranking.hpp"
#include "tournament/tournament.hpp"

namespace kavade {

/// One table: a kind of game, or the part of its field with one value in a column of the list.
struct StandingsView {
  const Tournament* tournament;
  const GameInfo* game;
  const Division* division;
  Scoring scoring;
  Standings rows;
  std::string column{};
  std::string value{};

  const std::string& name(const Crosstable::Row& row) const;

  /// The list's other columns, and a player's cells in them.
  std::vector<std::string> detail_columns() const;
  std::vector<std::string> details(const Crosstable::Row& row) const;

  /// "Teen Goti: 12 games", or "Teen Goti, Age U12"
  std::string heading() const;

  Table table() const;

  /// Nothing for a field too large to have one.
  std::optional<Table> crosstable() const;

  /// Sentences that explain the table.
  std::vector<std::string> key() const;
};

/// With a column of the entry list, each game's table is parted by its values.
std::vector<StandingsView> standings_views(const Tournament& tournament,
                                           std::optional<size_t> by_column = {});

inline constexpr std::string_view crosstable_key =
    "In the crosstable, 1 of 2 is one point from two games.";

/// Exact in quarters, and otherwise to two places.
std::string points_text(std::optional<double> points);

/// Each with its place.
std::vector<std::string> left_out_lines(const Tournament& tournament);
std::vector<std::string> ruling_lines(const Tournament& tournament);

}  // namespace kavade
