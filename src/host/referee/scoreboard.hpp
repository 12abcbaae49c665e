#pragma once

#include <map>
#include <unordered_set>

#include "record/record.hpp"
#include "record/termination.hpp"
#include "referee/schedule.hpp"
#include "referee/statistics.hpp"

namespace kavade {

/// The tag of a game whose time forfeit is likely the machine's doing.
inline constexpr std::string_view overload_tag = "Overload";

/// Throws a Failure if there is a test, and the match is not one that it can judge.
void check_suits(const std::optional<Sprt>& sprt, size_t engines, int seats);

/// All that a score needs of a game.
struct GameSummary {
  /// The record must have a result.
  explicit GameSummary(const Record& record);

  Result result;
  Termination termination;
  bool blames_machine;
  uint64_t fingerprint;
};

/// A match's running figures. The games of a group share their luck, so a whole group is one
/// sample.
class Scoreboard {
 public:
  /// One engine against all the others. With more than two seats, each rival in a game counts.
  struct Standing {
    uint64_t games = 0;
    uint64_t wins = 0;
    uint64_t draws = 0;
    uint64_t losses = 0;
    uint64_t forfeits = 0;
    ScoreSample groups;

    double points() const { return static_cast<double>(2 * wins + draws) / 2; }
    std::optional<double> score() const;
  };

  enum class CheckedAction : uint8_t { open, accepts_h0, accepts_h1 };

  Scoreboard(size_t engines, uint64_t group_size, std::optional<Sprt> sprt)
      : standings_(engines), group_size_(group_size), sprt_(sprt) {}

  void add(const Fixture& fixture, const GameSummary& game);

  uint64_t machine_forfeits() const { return machine_forfeits_; }

  const std::vector<Standing>& standings() const { return standings_; }
  uint64_t games() const { return games_; }
  uint64_t games_in_open_groups() const;
  size_t distinct_games() const { return distinct_.size(); }
  const std::map<std::string, uint64_t>& terminations() const { return terminations_; }

  /// The first engine's pairs, from two losses to two wins, in a match of two in a game for two.
  const std::array<uint64_t, 5>& pairs() const { return pairs_; }

  const std::optional<Sprt>& sprt() const { return sprt_; }

  /// These two stay as they were when the test ended.
  double log_likelihood_ratio() const { return log_likelihood_ratio_; }
  CheckedAction verdict() const { return verdict_; }

 private:
  struct OpenGroup {
    uint64_t games = 0;
    std::map<size_t, ScoreSample> encounters;  ///< By engine.
  };

  void close(const OpenGroup& group);

  std::vector<Standing> standings_;
  uint64_t group_size_;
  std::optional<Sprt> sprt_;
  uint64_t games_ = 0;
  uint64_t machine_forfeits_ = 0;
  std::unordered_set<uint64_t> distinct_;
  std::map<std::string, uint64_t> terminations_;
  std::map<uint64_t, OpenGroup> open_groups_;
  std::array<uint64_t, 5> pairs_{};
  double log_likelihood_ratio_ = 0;
  CheckedAction verdict_ = CheckedAction::open;
};

}  // namespace kavade
