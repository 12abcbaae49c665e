// The results of an event: each player's totals, who has met whom, and the games of each round. Add
// every game to a Crosstable; `ranked` then makes standings of it, and pairing reads its history.

#pragma once

#include <algorithm>
#include <bitset>
#include <map>
#include <optional>
#include <vector>

#include "event/ratings.hpp"
#include "rules/result.hpp"

namespace kavade {

/// One game as it counts in an event.
struct PlayedGame {
  enum class Kind : uint8_t {
    played,
    no_show,
    bye,
    sat_out,  ///< The odd player of a round robin. It is not a game.
  };

  std::array<std::optional<uint32_t>, max_seats> players;  ///< By seat; nothing if it was empty.
  Result result;
  Kind kind = Kind::played;
  uint64_t round = 0;  ///< From 1; 0 if the game does not say.
  uint32_t table = 0;
  bool is_ruled = false;  ///< The result comes from a Ruling or an Appeal.
  /// The seats that did not come to a table of three or four. They have met nobody.
  std::bitset<max_seats> absent{};

  int seats_present() const { return result.seats - static_cast<int>(absent.count()); }
  /// The seat's points as a part of a win. It is capped at 1, because a bye may be scored as if at
  /// a larger table.
  double share(int seat) const { return std::min(result.share(seat), 1.0); }
  /// Whether the seat got more than half a win with no game played, by a bye or a no-show.
  bool is_won_unplayed(int seat) const { return kind != Kind::played && share(seat) > 0.5; }
  /// Byes, no-shows and scores that add up to less than usual say nothing of anyone's strength.
  bool is_rated() const {
    return kind == Kind::played &&
           (result.is_possible() || (absent.any() && std::ranges::max(result.half_points) > 0));
  }
  /// The seat's score against one rival who came: 1, a half or 0, scaled down if it was reduced.
  double score_against(int seat, int rival) const;

  /// Calls `visit(seat, player)` for each seat that was taken.
  template <class Visit>
  void for_each_player(Visit visit) const {
    for (int seat = 0; seat < result.seats; ++seat) {
      if (const std::optional<uint32_t>& player = players[seat]) visit(seat, *player);
    }
  }

  /// Calls `visit(seat, player)` for each opponent of the player in `seat`. A bye has none.
  template <class Visit>
  void for_each_rival(int seat, Visit visit) const {
    for_each_player([&](int rivals_seat, size_t rival) {
      if (kind != Kind::bye && !absent[seat] && !absent[rivals_seat] && rival != players[seat])
        visit(rivals_seat, rival);
    });
  }
};

/// Players are known by their numbers in a PlayerIndex. A game for more than two counts as a
/// meeting between each pair of its players.
class Crosstable {
 public:
  /// Games, and the points scored in them.
  struct Tally {
    double games = 0;
    double points = 0;
  };

  /// One player's results against one opponent, counted in four ways.
  struct Meeting {
    Tally all;
    Tally shared;  ///< Each game is weighted by 1 / its number of opponents.
    Tally played;  ///< Leaves out no-shows.
    Tally rated;   ///< As `shared`, but leaves out no-shows and reduced scores.
  };

  /// One player's line. `ranked` fills in the rank and the tie-breaks, and `add_ratings` the
  /// rating.
  struct Row {
    size_t player = 0;
    size_t rank = 0;  ///< From 1. Players whom no tie-break separates share one.
    uint64_t games = 0;
    uint64_t wins = 0;   ///< Games finished first alone.
    uint64_t draws = 0;  ///< Games finished in a shared first place.
    uint64_t losses = 0;
    double points = 0;
    double shares = 0;  ///< The sum of `PlayedGame::share`.

    /// In a knockout: one more than the rounds that the player has come through.
    uint64_t reached = 0;

    /// The points scored against the other tied players, if that tie-break could be applied.
    std::optional<double> direct_encounter{};
    double buchholz = 0;
    double buchholz_cut1 = 0;
    double sonneborn_berger = 0;
    std::optional<Rating> rating{};
    std::map<size_t, Meeting> meetings{};  ///< By opponent.
  };

  /// A game with no round is put in the round after the last that any of its players was in.
  void add(PlayedGame played);
  void reserve(size_t games) { played_games_.reserve(games); }

  /// Counts a game that belongs to no round, such as one from a match between engines.
  void add_to_totals(const PlayedGame& played);

  uint64_t games() const { return games_; }
  bool have_met(size_t player, size_t other) const;
  const std::map<size_t, Row>& rows() const { return rows_; }

  /// Whether `played_games` has every game that was counted.
  bool knows_rounds() const { return knows_rounds_; }
  const std::vector<PlayedGame>& played_games() const { return played_games_; }
  uint64_t last_round() const { return last_round_; }
  /// The last round that has any result but a bye, or 0.
  uint64_t last_round_begun() const { return last_round_begun_; }

  /// The most seats in any game but a bye, or 0 if there is no such game.
  int largest_table() const { return max_seats_; }
  bool has_tables_of_two_sizes() const { return min_seats_ < max_seats_; }
  bool has_player_in_two_seats() const { return has_player_in_two_seats_; }

 private:
  void count(const PlayedGame& played);

  std::map<size_t, Row> rows_;
  std::map<size_t, uint64_t> last_rounds_;
  std::vector<PlayedGame> played_games_;
  uint64_t games_ = 0;
  uint64_t last_round_ = 0;
  uint64_t last_round_begun_ = 0;
  int min_seats_ = max_seats;
  int max_seats_ = 0;
  bool knows_rounds_ = true;
  bool has_player_in_two_seats_ = false;
};

/// The state of each player's tie in each round of a knockout. A tie is all the games that two
/// players have in one round, replays included.
class KnockoutRounds {
 public:
  enum class Outcome : uint8_t { unplayed, won, level, lost };

  struct Tie {
    Outcome outcome = Outcome::unplayed;
    double lead = 0;  ///< The player's points less the opponent's.
    int last_seat = 0;
    uint64_t table = 0;
    uint64_t games = 0;
  };

  explicit KnockoutRounds(const std::vector<PlayedGame>& played_games);

  Tie tie_of(size_t player, uint64_t round) const;

  /// The first round that the player has not won. For the champion, it is one after the final.
  uint64_t round_reached(size_t player) const;

  /// Whether a game of these two in this round is for third place: they lost the two semi-finals.
  bool play_for_third(size_t one, size_t other, uint64_t round) const;

 private:
  std::map<size_t, std::map<uint64_t, Tie>> ties_;
  std::map<uint64_t, size_t> winners_;  ///< How many came through each round.
};

}  // namespace kavade
