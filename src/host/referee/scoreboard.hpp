// The running score of a match between engines: wins, draws and losses, Elo estimates, and the
// state of the SPRT. Add each finished game, in any order.

#pragma once

#include <bitset>
#include <map>
#include <unordered_set>

#include "record/record.hpp"
#include "record/termination.hpp"
#include "referee/settings.hpp"
#include "referee/statistics.hpp"

namespace kavade {

/// This tag marks a time forfeit that an overloaded machine probably caused.
inline constexpr std::string_view overload_tag = "Overload";

/// Throws a Failure if an SPRT is asked for, unless the match has two engines and two seats.
void check_sprt_applies(const std::optional<Sprt>& sprt, size_t engines, int seats);

/// What the scoreboard needs to know of a finished game.
struct GameSummary {
  /// The record must have a result. `absent` is what its Absent tag lists.
  explicit GameSummary(const Record& record, std::bitset<max_seats> absent = {});

  Result result;  ///< As it counts, with 0 for each absent seat.
  Termination termination;
  /// Why each seat forfeited, or `none`.
  std::array<Termination, max_seats> forfeits{};
  bool blames_machine;
  uint64_t fingerprint;
};

/// The games of a group (see schedule.hpp) share an opening and throws, so they are not
/// independent. Elo and the SPRT therefore take each complete group as one sample. A group in which
/// the same engines play the same moves as before is a repeat. It counts in the scores, but adds no
/// certainty to them.
class Scoreboard {
 public:
  /// With fewer distinct groups than this, there is no interval, no LOS and no verdict.
  static constexpr uint64_t min_distinct_groups = 10;
  /// An SPRT gives up if its first this many groups have too few distinct ones, or if this many in
  /// a row are repeats.
  static constexpr uint64_t groups_before_giving_up = 50;

  /// The games that count as one sample. They are a whole number of groups.
  struct SampleOfGames {
    uint64_t id;
    uint64_t games;
  };

  /// Each figure is absent if the results cannot give it. A margin is half of a 95% interval.
  struct Estimate {
    std::optional<double> elo;
    std::optional<double> elo_margin{};
    std::optional<double> score_margin{};
    std::optional<double> likelihood_of_superiority{};
  };

  /// With more than two seats, a game gives a win, a draw or a loss against each rival.
  struct Tally {
    uint64_t wins = 0;
    uint64_t draws = 0;
    uint64_t losses = 0;

    void add(double score) { ++(score == 1 ? wins : score == 0 ? losses : draws); }
    std::optional<double> score() const;
  };

  /// One engine's results.
  struct Standing : Tally {
    uint64_t games = 0;
    uint64_t forfeits = 0;
    std::map<Termination, uint64_t> forfeits_by;
    std::vector<Tally> against;  ///< By rival.
    ScoreSample groups;          ///< The engine's mean score in each complete group.
  };

  enum class Verdict : uint8_t { open, accepts_h0, accepts_h1, too_many_repeats };

  Scoreboard(size_t engines, uint64_t group_size, std::optional<Sprt> sprt);

  /// `number` is the game's, from 0, and `engines` are by seat.
  void add(uint64_t number, const std::array<size_t, max_seats>& engines, const GameSummary& game) {
    add({number / group_size_, group_size_}, engines, game);
  }
  /// The same, for a game whose sample may be more than its own group.
  void add(SampleOfGames sample, const std::array<size_t, max_seats>& engines,
           const GameSummary& game);

  Estimate estimate(size_t engine) const;

  /// The engines' numbers, from the highest score to the lowest.
  std::vector<size_t> ranking() const;
  /// How many games a forfeit ended.
  uint64_t games_ended_by_forfeit() const { return games_ended_by_forfeit_; }

  uint64_t machine_forfeits() const { return machine_forfeits_; }

  const std::vector<Standing>& standings() const { return standings_; }
  uint64_t games() const { return games_; }
  uint64_t games_in_open_groups() const;
  size_t distinct_games() const { return distinct_.size(); }
  size_t distinct_groups() const { return distinct_groups_.size(); }
  bool has_enough_groups() const { return distinct_groups() >= min_distinct_groups; }
  uint64_t repeated_groups() const { return repeated_groups_; }
  const std::map<std::string, uint64_t>& terminations() const { return terminations_; }

  /// The pentanomial counts: the pairs of games in which the first engine scored 0, 0.5, 1, 1.5 and
  /// 2. They are kept only for two engines in a game for two, and leave out a pair with a game that
  /// both lost.
  const std::array<uint64_t, 5>& pairs() const { return pairs_; }

  const std::optional<Sprt>& sprt() const { return sprt_; }

  /// The ratio and the verdict are frozen once the SPRT has ended, even if more games come in.
  double log_likelihood_ratio() const { return log_likelihood_ratio_; }
  Verdict verdict() const { return verdict_; }

 private:
  /// A group whose games have not all finished.
  struct OpenGroup {
    /// One engine's part in it.
    struct Part {
      uint64_t games = 0;
      ScoreSample encounters;  ///< Its scores against its rivals.
    };

    uint64_t games = 0;
    uint64_t fingerprint = 0;      ///< Of the seating and the moves, whatever the games' order.
    std::map<size_t, Part> parts;  ///< By engine.
  };

  void close_group(const OpenGroup& group);
  void update_test();

  std::vector<Standing> standings_;
  uint64_t group_size_;
  std::optional<Sprt> sprt_;
  uint64_t games_ = 0;
  uint64_t machine_forfeits_ = 0;
  uint64_t games_ended_by_forfeit_ = 0;
  std::unordered_set<uint64_t> distinct_;
  std::unordered_set<uint64_t> distinct_groups_;
  uint64_t repeated_groups_ = 0;
  uint64_t repeats_in_a_row_ = 0;
  std::map<std::string, uint64_t> terminations_;
  std::map<uint64_t, OpenGroup> open_groups_;
  std::array<uint64_t, 5> pairs_{};
  double log_likelihood_ratio_ = 0;
  Verdict verdict_ = Verdict::open;
};

}  // namespace kavade
