#pragma once

#include <optional>

#include "search/player.hpp"

namespace kavade {

/// The words after `go`.
struct GoLimits {
  std::optional<uint64_t> movetime{};
  std::optional<uint64_t> depth{};
  std::optional<uint64_t> nodes{};
  std::array<std::optional<uint64_t>, max_seats> time{};
  std::array<std::optional<uint64_t>, max_seats> increment{};
  bool infinite = false;

  static GoLimits parse(std::string_view words);

  /// Each limit, with a space before it.
  void write(std::string& out) const;

  /// How the built-in engine spends them.
  SearchLimits for_search(int seat, Clock::time_point now) const;
};

/// The legal moves among those that follow `searchmoves`, each once.
std::vector<Action> search_moves_in(std::string_view words, const State& state);

}  // namespace kavade
