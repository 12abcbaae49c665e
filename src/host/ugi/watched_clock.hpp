#pragma once

#include <chrono>

namespace kavade {

/// An engine's time: what passes while the referee is watching it. Time in which the referee was
/// stopped, or had no core, is nobody's, and shows as a look that comes later than it was due.
class WatchedClock {
 public:
  using Duration = std::chrono::steady_clock::duration;
  using Time = std::chrono::time_point<WatchedClock, Duration>;

  /// No wait between two looks may be longer.
  static constexpr std::chrono::milliseconds longest_wait{10};

  Time now() { return look_at(std::chrono::steady_clock::now()); }

  Time look_at(std::chrono::steady_clock::time_point real) {
    constexpr std::chrono::milliseconds slack{20};
    const Duration gap = real - last_look_;
    last_look_ = real;
    // A little always counts, so that a hang is caught even if every look is late.
    return watched_ += gap > longest_wait + slack ? std::chrono::milliseconds(1) : gap;
  }

 private:
  std::chrono::steady_clock::time_point last_look_;
  Time watched_;
};

}  // namespace kavade
