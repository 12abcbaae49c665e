// The arguments of UGI's `go` command, and the time management that turns them into SearchLimits.

#pragma once

#include <optional>

#include "search/player.hpp"

namespace kavade {

/// Times are in milliseconds.
struct GoLimits {
  std::optional<uint64_t> movetime{};
  std::optional<uint64_t> depth{};
  std::optional<uint64_t> nodes{};
  std::array<std::optional<uint64_t>, max_seats> time{};
  std::array<std::optional<uint64_t>, max_seats> increment{};
  bool infinite = false;

  static GoLimits parse(std::string_view words);

  /// Appends each limit that is set, with a space before it.
  void write(std::string& out) const;

  /// The limits for the built-in search, for a move by `seat` that starts `now`.
  SearchLimits for_search(int seat, Clock::time_point now) const;
};

/// The legal moves among those that follow `searchmoves`, each once.
std::vector<Action> search_moves_in(std::string_view words, const State& state);

}  // namespace kavade
