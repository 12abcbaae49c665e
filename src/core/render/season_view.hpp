// The content that the text, HTML, JSON and CSV forms of a season share.

#pragma once

#include "event/season/season.hpp"
#include "render/standings_view.hpp"

namespace kavade {

/// One table of a season. It covers one kind of game, or only those of its players who have `value`
/// in the column that divides it.
struct SeasonPart {
  struct Row {
    const SeasonPlayer* player;
    size_t rank;  ///< Within the part.
  };

  const SeasonTable* table;
  std::string value{};
  std::vector<Row> rows{};
  std::vector<Team> teams{};
};

struct SeasonView {
  const Season& season;
  StandingsLayout layout;
  std::string title;
  std::optional<size_t> player{};  ///< With one, only that player is shown.

  std::vector<SeasonPart> parts() const;
  const std::string& name(size_t number) const { return season.players.name(number); }
  std::string detail(size_t number, size_t column) const;

  /// Such as "Teen Goti: 3 events" or "Teen Goti, Age: U12".
  std::string heading(const SeasonPart& part) const;

  /// It has the columns of at most `most` events, from `first` on.
  Table table(const SeasonPart& part, size_t first = 0, size_t most = SIZE_MAX) const;
  Table teams(const SeasonPart& part) const;

  /// A player's games, and score against each opponent.
  Table games(const SeasonPlayer& each) const;
  Table opponents(const SeasonPlayer& each) const;

  /// Says how many doubts were open. There must be one.
  std::string doubts_sentence() const;
  std::vector<std::string> key() const;
};

/// Such as "E1", for the first event.
std::string event_code(size_t event);

/// A line for each event, such as "E1: Winter meet, 2026-12-25, 12 players".
std::vector<std::string> event_lines(const SeasonTable& table);

/// A player's rank, points and rating in each event.
Table appearances_table(const SeasonTable& table, const SeasonPlayer& player);

/// Such as "Rank 2, with 150 points. Rating 1612?, with a deviation of 120."
std::string summary_of(const SeasonPart::Row& row);

}  // namespace kavade
