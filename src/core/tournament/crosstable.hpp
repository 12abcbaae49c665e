#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <vector>

#include "rules/result.hpp"
#include "tournament/ratings.hpp"

namespace kavade {

/// One game as it counts in an event.
struct PlayedGame {
  enum class Kind : uint8_t { played, no_show, bye };

  std::array<std::optional<size_t>, max_seats> players;  ///< Nothing for a seat that was empty.
  Result result;
  Kind kind = Kind::played;
  uint64_t round = 0;  ///< From 1; 0 if the game does not say.
  uint64_t table = 0;
  bool is_ruled = false;

  /// The seat's points over the table's opponents. A bye may be given as at a larger table.
  double share(int seat) const { return std::min(result.share(seat), 1.0); }

  /// Calls `visit(seat, player)` for each seat that was taken.
  template <class Visit>
  void for_each_player(Visit visit) const {
    for (int seat = 0; seat < result.seats; ++seat) {
      if (const std::optional<size_t>& player = players[seat]) visit(seat, *player);
    }
  }

  /// The same for the other players, unless it is a bye.
  template <class Visit>
  void for_each_rival(int seat, Visit visit) const {
    for_each_player([&](int rivals_seat, size_t rival) {
      if (kind != Kind::bye && rival != players[seat]) visit(rivals_seat, rival);
    });
  }
};

/// One table of standings. A game for more than two counts as each pair of seats having met.
class Crosstable {
 public:
  /// Games, and the points scored in them.
  struct Tally {
    double games = 0;
    double points = 0;
  };

  struct Meeting {
    Tally all;
    Tally shared;  ///< Each game divided by its table's opponents.
    Tally played;
    Tally rated;  ///< Shared, and only of games that were played for their full scores.
  };

  struct Row {
    size_t player = 0;
    size_t rank = 0;  ///< Shared by those whom nothing separates.
    uint64_t games = 0;
    uint64_t wins = 0;   ///< First alone.
    uint64_t draws = 0;  ///< First with others.
    uint64_t losses = 0;
    double points = 0;
    double shares = 0;

    /// In a knockout: one more than the rounds that the player has come through.
    uint64_t reached = 0;

    /// Points against the others who were level, if that could part them.
    std::optional<double> direct_encounter{};
    double buchholz = 0;
    double buchholz_cut1 = 0;
    double sonneborn_berger = 0;
    std::optional<Rating> rating{};
    std::map<size_t, Meeting> meetings{};  ///< By opponent.
  };

  /// No event has more games than this. Past it, only totals are kept.
  static constexpr size_t max_played_games = 100'000;

  /// A sitting with no round is taken to follow the last one of its players.
  void add(PlayedGame played);

  /// For a game that is in no round, such as one of a match between engines.
  void add_to_totals(const PlayedGame& played);

  uint64_t games() const { return games_; }
  bool have_met(size_t player, size_t other) const;
  const std::map<size_t, Row>& rows() const { return rows_; }

  /// Whether `sittings` has every game.
  bool knows_rounds() const { return played_games_.size() == games_; }
  const std::vector<PlayedGame>& played_games() const { return played_games_; }
  uint64_t last_round() const { return last_round_; }

  /// Of the tables that were played at; 0 if there were none.
  int largest_table() const { return max_seats_; }
  bool has_tables_of_two_sizes() const { return min_seats_ < max_seats_; }

 private:
  std::map<size_t, Row> rows_;
  std::map<size_t, uint64_t> last_rounds_;
  std::vector<PlayedGame> played_games_;
  uint64_t games_ = 0;
  uint64_t last_round_ = 0;
  int min_seats_ = max_seats;
  int max_seats_ = 0;
};

/// How each player's tie in each round of a knockout stands. A tie is all its games.
class KnockoutRounds {
 public:
  enum class Outcome : uint8_t { unplayed, won, level, lost };

  struct Tie {
    Outcome outcome = Outcome::unplayed;
    double lead = 0;
    int last_seat = 0;
    uint64_t table = 0;
  };

  explicit KnockoutRounds(const std::vector<PlayedGame>& played_games);

  Tie tie_of(size_t player, uint64_t round) const;

  /// The round in which the player went out, or is yet to; for the champion, one after the last.
  uint64_t round_reached(size_t player) const;

 private:
  std::map<size_t, std::map<uint64_t, Tie>> ties_;
};

}  // namespace kavade
