// A direct-mapped cache of evaluations. Iterative deepening, transpositions and the searches of
// neighbouring positions all meet the same positions again.

#pragma once

#include <cstdint>
#include <vector>

namespace kavade {

/// An entry holds all 64 bits of its position's key, so the cache changes a search's speed and not
/// its result.
template <class Value>
class EvaluationCache {
 public:
  /// Holds 2 to the power `bits` entries.
  explicit EvaluationCache(unsigned bits) : entries_(size_t{1} << bits) {}

  /// Starts to fetch the key's entry from memory.
  void prefetch(uint64_t key) const { __builtin_prefetch(&entries_[key & (entries_.size() - 1)]); }

  /// Returns the stored value, or else stores what `evaluate()` gives.
  template <class Evaluate>
  Value find_or_add(uint64_t key, Evaluate evaluate) {
    Entry& entry = entries_[key & (entries_.size() - 1)];
    if (entry.key != key) entry = {key, evaluate()};
    return entry.value;
  }

 private:
  struct Entry {
    uint64_t key = 0;
    Value value{};
  };

  std::vector<Entry> entries_;
};

}  // namespace kavade
