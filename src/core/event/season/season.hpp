// A season: several events, with points for each player's rank in each, and ratings that carry over
// from one to the next.

#pragma once

#include "event/results.hpp"
#include "event/season/dates.hpp"
#include "event/season/glicko.hpp"

namespace kavade {

struct SeasonRules {
  /// The points for the first places. With none, they are the share of the field that was beaten.
  std::vector<double> awards{};
  std::optional<uint64_t> best{};  ///< How many of a player's events count.
};

/// Parses a list such as "10,8,6".
Checked<std::vector<double>> parse_awards(std::string_view text);

/// An event in which one kind of game has been played.
struct SeasonEvent {
  const Event* event;
  std::string date;  ///< Its first, as 2026-12-25. It is empty if it has no clear one.
  size_t players = 0;
  bool is_finished = true;
};

/// What one player did in one event.
struct Appearance {
  size_t event;  ///< Its index in the table's `events`.
  size_t rank;
  double points;
  bool counts = true;  ///< It is among the player's best.
  /// These are missing if the entry list's rating has this event in it already.
  std::optional<Glicko> before{}, after{};
  std::vector<PlayedGame> games{};  ///< The players have the season's numbers.
};

struct SeasonPlayer {
  size_t player = 0;
  size_t rank =
      0;  ///< From 1. Players with equal points share one. It is 0 for one who never came.
  double points = 0;
  Glicko rating{};
  std::vector<Appearance> appearances{};
  std::map<size_t, Crosstable::Tally> opponents{};
};

/// The season in one kind of game.
struct SeasonTable {
  const GameInfo* game;
  std::vector<SeasonEvent> events{};
  std::vector<SeasonPlayer> players{};    ///< Best first.
  std::vector<SeasonPlayer> absentees{};  ///< Those of the entry list who never came.
};

/// The last event that a rating has in it. An entry list carries this, so that no event is rated
/// twice, and no rating is taken for that of another game.
struct RatedAfter {
  std::string event{};
  const GameInfo* game = nullptr;  ///< It is null if the list does not say.
  std::string date{};

  /// Such as "Winter meet (Teen Goti on 2026-12-25)".
  std::string text() const;
  static RatedAfter read(std::string_view text);

  /// How many of the table's first events the rating has in it.
  size_t events_in(const SeasonTable& table) const;
};

/// It points into its events.
struct Season {
  /// The list, if there is one, joins the spellings of a name and gives the first ratings.
  Season(std::span<const Event> all, std::shared_ptr<const EntryList> list, SeasonRules chosen,
         Doubted treatment);

  size_t doubts() const;
  bool is_provisional() const { return doubted == Doubted::left_out && doubts() > 0; }
  bool is_listed(size_t player) const { return entrants && player < entrants->entrants.size(); }

  std::shared_ptr<const EntryList> entrants;
  SeasonRules rules;
  Doubted doubted;
  PlayerIndex players;
  std::vector<const Event*> events{};  ///< By their first dates, and then by name.
  std::vector<SeasonTable> tables{};   ///< In the order of `all_games`.
  std::vector<std::string> warnings{};
};

}  // namespace kavade
