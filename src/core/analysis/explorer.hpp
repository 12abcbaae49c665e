#pragma once

#include <map>

#include "record/reading.hpp"

namespace kavade {

/// Counts what games went on with from one position, and how they ended for its mover.
class Explorer {
 public:
  /// With no position, each game's own start.
  explicit Explorer(std::string position) : position_(std::move(position)) {}

  /// A faulty game counts up to its fault.
  void add(const Reading& reading);

  struct Branch {
    std::string move;  ///< With any throws that came before it.
    uint64_t count = 0;
    uint64_t finished = 0;
    double total_score = 0;

    std::optional<double> score() const {
      return finished == 0 ? std::nullopt
                           : std::optional(total_score / static_cast<double>(finished));
    }
  };

  struct Book {
    StatePtr state;
    uint64_t games = 0;
    std::map<std::string, Branch> branches{};

    std::vector<Branch> by_popularity() const;
  };

  /// There is a book for each game, options and position.
  const std::vector<Book>& books() const { return books_; }

 private:
  std::string position_;
  std::map<std::string, size_t> book_numbers_;
  std::vector<Book> books_;
};

}  // namespace kavade
