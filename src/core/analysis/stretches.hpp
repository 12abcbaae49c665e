// Cuts a line into stretches that can be analysed apart, and deals them out to threads.

#pragma once

#include <atomic>

#include "record/record.hpp"

namespace kavade {

/// Some actions of a line. No play runs over either end.
struct Stretch {
  size_t first;
  size_t end;
  TurnCount count{};  ///< As it stands before the first action.
};

/// Gives a stretch for each play, with the throws and passes that lead up to it.
std::vector<Stretch> stretches_of(const Line& line, const State& start);

/// Gives each stretch to one of the threads that ask. Neighbours need some of the same searches, so
/// a thread keeps to a run of them for as long as it can.
class StretchDealer {
 public:
  explicit StretchDealer(size_t count) : is_taken_(count) {}

  /// Takes `wanted` if that is free, and otherwise the middle of the longest free run. Returns
  /// nothing once all are taken.
  std::optional<size_t> take(std::optional<size_t> wanted);

 private:
  std::optional<size_t> middle_of_longest_free_run() const;

  std::vector<std::atomic<bool>> is_taken_;
};

}  // namespace kavade
