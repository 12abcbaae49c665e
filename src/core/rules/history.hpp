// Detects draws by threefold repetition. Add each position of a game as it is reached.

#pragma once

#include <unordered_map>
#include <vector>

#include "rules/state.hpp"

namespace kavade {

/// The keys of a game's positions so far, including the current one. It stays empty in a game with
/// throws, which has no draw by repetition.
class History {
 public:
  History() = default;
  explicit History(const State& start) { add(start); }

  void add(const State& state) {
    if (state.game().has_throws) return;
    keys_.push_back(state.key());
    if (++counts_[keys_.back()] == occurrences_for_draw - 1) repeated_.push_back(keys_.back());
  }

  /// Undoes the last add().
  void take_back() {
    if (keys_.empty()) return;
    const auto count = counts_.find(keys_.back());
    if (count->second == occurrences_for_draw - 1) repeated_.pop_back();
    if (--count->second == 0) counts_.erase(count);
    keys_.pop_back();
  }

  size_t size() const { return keys_.size(); }

  bool allows_draw() const {
    return !keys_.empty() && counts_.at(keys_.back()) >= occurrences_for_draw;
  }

  /// Whether reaching this position next would allow a draw to be claimed.
  bool would_allow_draw(uint64_t key) const {
    if (repeated_.empty()) return false;
    const auto count = counts_.find(key);
    return count != counts_.end() && count->second + 1 >= occurrences_for_draw;
  }

  /// The keys of the positions that have occurred at least twice.
  const std::vector<uint64_t>& repeated() const { return repeated_; }

 private:
  std::vector<uint64_t> keys_;
  std::unordered_map<uint64_t, int> counts_;
  std::vector<uint64_t> repeated_;
};

}  // namespace kavade
