// Adds up many analysed games, player by player. Make a GameReview of each game, on any thread or
// in any process, and add them all to one Review.

#pragma once

#include <map>

#include "analysis/analysis.hpp"

namespace kavade {

/// What a Review needs of one analysed game.
struct GameReview {
  struct Mark {
    int turn;
    size_t first;  ///< As in MarkedPlay.
    size_t marked;
    std::string moves;
    std::string better;
    double loss;
    int mark;
    std::vector<ReasonCode> reasons;
    std::string text;
  };

  struct Seat {
    std::string player;
    double lost;
    std::optional<double> luck;  ///< Only in a game with throws.
    std::vector<Mark> marks{};
  };

  bool is_exact = true;
  std::vector<Seat> seats{};  ///< Only those that were judged.

  static GameReview of(const Record& record, const AnalysisSummary& summary);

  /// These let a front hold a review as text, and bring it back. The page stores that text, so a
  /// later release must still read it. An empty text is a game with no seats.
  std::string packed() const;
  static std::optional<GameReview> unpacked(std::string_view text);
};

class Review {
 public:
  struct PlacedMark : GameReview::Mark {
    size_t game;  ///< Counts the games that were added, from 0.
  };

  struct Player {
    std::string name;
    uint64_t games = 0;
    std::array<uint64_t, mistakes.size()> mistake_counts{};
    std::map<ReasonCode, uint64_t> reason_counts{};
    std::vector<PlacedMark> marks{};  ///< Empty unless the Review keeps them.

    uint64_t mistake_count() const;

    /// The means for one game. One who takes two seats of a game is counted in each.
    double lost() const { return total_lost / static_cast<double>(seats); }
    std::optional<double> luck() const;

    /// The commonest first.
    std::vector<std::pair<ReasonCode, uint64_t>> reasons() const;

    double total_lost = 0;
    double total_luck = 0;
    uint64_t seats = 0;
    uint64_t seats_with_throws = 0;
  };

  /// Without the marks themselves, a review of any number of games stays small.
  enum class Marks : bool { counted, kept };

  explicit Review(Aliases aliases = {}, Marks marks = Marks::counted)
      : aliases_(std::move(aliases)), keeps_marks_(marks == Marks::kept) {}

  void add(const GameReview& game);

  /// In the order in which they first appear.
  const std::vector<Player>& players() const { return players_; }

  /// How many of the games had a seat that was judged.
  uint64_t games() const { return games_; }
  bool is_exact() const { return is_exact_; }

 private:
  Aliases aliases_;
  bool keeps_marks_;
  std::map<std::string, size_t> numbers_;
  std::vector<Player> players_;
  size_t added_ = 0;
  uint64_t games_ = 0;
  bool is_exact_ = true;
};

}  // namespace kavade
