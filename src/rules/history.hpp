#pragma once

#include <vector>

#include "rules/state.hpp"

namespace kavade {

/// The positions of a game so far, the last one included, where repeating one matters.
class History {
 public:
  History() = default;
  explicit History(const State& start) { add(start); }

  void add(const State& state) {
    if (!state.game().has_throws) keys_.push_back(state.key());
  }
  void clear() { keys_.clear(); }

  int occurrences(uint64_t key) const {
    int count = 0;
    for (const uint64_t seen : keys_) count += seen == key ? 1 : 0;
    return count;
  }

  bool allows_draw() const {
    return !keys_.empty() && occurrences(keys_.back()) >= occurrences_for_draw;
  }

  /// Whether reaching this position next would allow one.
  bool would_allow_draw(uint64_t key) const { return occurrences(key) + 1 >= occurrences_for_draw; }

  const std::vector<uint64_t>& keys() const { return keys_; }

 private:
  std::vector<uint64_t> keys_;
};

}  // namespace kavade
