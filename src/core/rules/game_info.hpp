// Static descriptions of a game and its options, for code that works with any game.

#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>

namespace kavade {

/// An option is a number in a range, or one of a few words, counted from 0 (the default).
struct OptionInfo {
  std::string_view name;
  std::array<std::string_view, 3> words{};
  int default_value = 0;
  int min = 0;
  int max = 1;
  int step = 1;

  /// A house rule is left out of a Rules tag when it has its default value.
  bool is_house_rule = false;

  /// Set if the default is only our guess. It is added to an error that another value would
  /// explain, when the record leaves the option out.
  std::string_view default_hint{};

  constexpr bool is_number() const { return words[0].empty(); }
  constexpr bool is_written(int value) const { return !is_house_rule || value != default_value; }
  std::string text(int value) const {
    return is_number() ? std::to_string(value) : std::string(words[value]);
  }
};

inline constexpr size_t max_options = 6;

/// Values in the order of a game's `options`.
using Options = std::array<int, max_options>;

/// What is true of a game under every option.
struct GameInfo {
  std::string_view id;
  std::string_view name;
  std::span<const std::string_view> other_names;
  std::span<const OptionInfo> options;
  std::array<std::string_view, 2> colours;  ///< The seats' names, or empty if they go by number.
  bool has_throws;
  bool has_pool = false;  ///< Throws accumulate, and are spent in any order.
  bool is_small = false;  ///< The game is small enough to solve outright.
  std::string_view move_examples;
  std::string_view position_example;

  /// Like `default_hint`, for a starting position that is only our guess. The records that we write
  /// always state such a position.
  std::string_view layout_hint{};

  /// Returns a name such as "Light" or "Seat 3".
  std::string seat_name(int seat) const {
    return colours[0].empty() ? "Seat " + std::to_string(seat + 1) : std::string(colours[seat]);
  }
};

}  // namespace kavade
