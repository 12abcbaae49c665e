// An opening explorer: it counts the moves that games made from one position, and how those games
// ended for the mover. `add` each game, and then read `books`.

#pragma once

#include <map>

#include "record/reading.hpp"

namespace kavade {

class Explorer {
 public:
  /// An empty position stands for each game's own start.
  explicit Explorer(std::string position) : position_(std::move(position)) {}

  /// A game with an error is counted up to that error.
  void add(const Reading& reading);

  /// One move from the position, with the results of the games that made it.
  struct Branch {
    std::string move;  ///< Includes any throws that came before the move.
    uint64_t count = 0;
    uint64_t finished = 0;
    double total_score = 0;

    std::optional<double> score() const {
      return finished == 0 ? std::nullopt
                           : std::optional(total_score / static_cast<double>(finished));
    }
  };

  /// The statistics of one position.
  struct Book {
    StatePtr state;
    uint64_t games = 0;
    std::map<std::string, Branch> branches{};

    std::vector<Branch> by_popularity() const;
  };

  /// There is one book for each combination of game, options and position.
  const std::vector<Book>& books() const { return books_; }

 private:
  std::string position_;
  std::map<std::string, size_t> book_numbers_;
  std::vector<Book> books_;
};

}  // namespace kavade
