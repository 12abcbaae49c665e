#pragma once

#include <map>
#include <vector>

#include "tournament/ratings.hpp"
#include "tournament/scoring.hpp"
#include "tournament/sitting.hpp"

namespace kavade {

/// One table of standings. A game for more than two counts as each pair of seats having met.
class League {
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
  static constexpr size_t most_sittings = 100'000;

  /// A sitting with no round is taken to follow the last one of its players.
  void add(Sitting sitting);

  /// For a game that is in no round, such as one of a match between engines.
  void add_to_totals(const Sitting& sitting);

  uint64_t games() const { return games_; }
  bool have_met(size_t player, size_t other) const;
  const std::map<size_t, Row>& rows() const { return rows_; }

  /// Whether `sittings` has every game.
  bool knows_rounds() const { return sittings_.size() == games_; }
  const std::vector<Sitting>& sittings() const { return sittings_; }
  uint64_t last_round() const { return last_round_; }

  /// Of the tables that were played at; 0 if there were none.
  int most_seats_taken() const { return most_seats_; }
  bool has_tables_of_two_sizes() const { return least_seats_ < most_seats_; }

 private:
  std::map<size_t, Row> rows_;
  std::map<size_t, uint64_t> last_rounds_;
  std::vector<Sitting> sittings_;
  uint64_t games_ = 0;
  uint64_t last_round_ = 0;
  int least_seats_ = most_seats;
  int most_seats_ = 0;
};

}  // namespace kavade
