#pragma once

#include <string>
#include <vector>

#include "record/game_visitor.hpp"

namespace kavade {

/// Gathers "4,3: S4 C3", in a game with no pool, to show it in the right order.
class Reordering {
 public:
  Reordering(Span place, int first) : place_(place), throws_{std::to_string(first)} {}

  /// Where the second throw stands.
  Span place() const { return place_; }

  void add(std::string_view action, bool is_throw) {
    constexpr size_t most_shown = 6;
    is_whole_ = is_whole_ || (is_throw ? !moves_.empty() : moves_.size() == throws_.size());
    if (!is_whole_ && (!is_throw || throws_.size() < most_shown))
      (is_throw ? throws_ : moves_).emplace_back(action.substr(0, 24));
  }

  /// "4: S4 3: C3"
  std::string text() const {
    std::string out;
    for (size_t i = 0; i < throws_.size(); ++i)
      out += (i > 0 ? " " : "") + throws_[i] + ": " + (i < moves_.size() ? moves_[i] : "MOVE");
    return out;
  }

 private:
  Span place_;
  std::vector<std::string> throws_;
  std::vector<std::string> moves_;
  bool is_whole_ = false;
};

}  // namespace kavade
