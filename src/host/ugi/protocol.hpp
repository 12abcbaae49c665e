// The values that are exchanged over UGI, the Universal Game Interface, which is UCI for games
// other than chess: time limits, options and search information. The `position` and `go` lines
// themselves are in the core's GameInProgress and GoLimits.

#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "search/game_in_progress.hpp"
#include "search/go_limits.hpp"

namespace kavade {

using Milliseconds = std::chrono::milliseconds;

/// An engine that lists this option is sent every legal move with `go`, so it needs no rules.
inline constexpr std::string_view legal_moves_option = "LegalMoves";

/// An engine that lists this option is sent a random seed before each game.
inline constexpr std::string_view shuffle_option = "Shuffle";

/// An engine that lists this option answers `go perft 1` with its own moves.
inline constexpr std::string_view perft_option = "Perft";

/// The last line of an answer to `go perft` is this and the total.
inline constexpr std::string_view perft_total_label = "Nodes searched";

/// How long an engine may think: on a game clock if there is one, and otherwise within the limits
/// in `go` for each move.
struct TimeControl {
  GoLimits go{};
  std::optional<Milliseconds> clock{};
  Milliseconds increment{};
  Milliseconds margin{100};            ///< How late a move may be.
  Milliseconds timeout{30'000};        ///< For a move under a depth or node limit.
  Milliseconds start_timeout{10'000};  ///< For `ugiok` and `readyok`.

  /// Gives a clock as "10+0.1", in seconds, and other limits as the words of `go`: "movetime 50".
  std::string text() const;

  /// How long to wait for a move that is not on a clock.
  Milliseconds allowed_for_move() const {
    return go.movetime ? Milliseconds(*go.movetime) + margin : timeout;
  }
};

/// What an engine's `info` lines have said in one search.
struct SearchInfo {
  /// The mover's expected score from 0 to 1, from the last line that had one.
  std::optional<double> score{};
  std::string line{};  ///< The principal variation: the words after the last `pv`.
  bool has_unusable_score = false;

  /// Parses the words after `info`. A lower or upper bound is used only if there is no score yet,
  /// and any line but the first of a multi-PV search is ignored.
  void read(std::string_view words);
};

/// The options that an engine listed in its answer to `ugi`. Case does not matter in their names.
class ListedOptions {
 public:
  /// Only the options that will be asked about are kept, so an engine may list any number.
  explicit ListedOptions(std::vector<std::string> wanted) : wanted_(std::move(wanted)) {}

  /// Parses the words after `option name`.
  void add(std::string_view words);

  bool has(std::string_view name) const { return find(name) != nullptr; }
  bool is_on_by_default(std::string_view name) const;

  /// Says why the engine would not accept this setting, as in "lists no option ...", or returns "".
  std::string objection_to(const std::string& name, const std::string& value) const;

 private:
  struct Option {
    std::string name;
    std::string declaration;  ///< The rest of the line, from `type` on.
  };

  const Option* find(std::string_view name) const;

  std::vector<std::string> wanted_;
  std::vector<Option> options_;
};

}  // namespace kavade
