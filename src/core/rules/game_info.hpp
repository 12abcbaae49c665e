// Static descriptions of a game and its options, for code that works with any game.

#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <span>
#include <string>
#include <string_view>

#include "text/translation.hpp"

namespace kavade {

/// An option is a number in a range, or one of a few words, counted from 0 (the default).
struct OptionInfo {
  std::string_view name;
  std::array<std::string_view, 4> words{};
  int default_value = 0;
  int min = 0;
  int max = static_cast<int>(std::ranges::find(words, "") - words.begin()) - 1;
  int step = 1;

  /// An error names a house rule that would make the action legal.
  bool is_house_rule = false;

  /// Otherwise a Rules tag leaves the option out when it has its default value.
  bool is_always_written = !is_house_rule;

  /// Set if the default is only our guess. It is added to an error that another value would
  /// explain, when the record leaves the option out.
  std::string_view default_hint{};

  constexpr bool is_number() const { return words[0].empty(); }
  constexpr bool is_written(int value) const { return is_always_written || value != default_value; }
  std::string text(int value) const {
    return is_number() ? std::to_string(value) : std::string(words[value]);
  }
};

/// A value for each of a game's options, found by its name. A name or a word that the game does not
/// have is a fault in the program, and stops it.
class Options {
 public:
  /// The Game concept checks that each game's options fit.
  static constexpr size_t capacity = 12;

  constexpr Options() = default;

  /// Every option has its default value.
  explicit constexpr Options(std::span<const OptionInfo> infos) : infos_(infos) {
    if (infos.size() > capacity) std::abort();
    for (size_t index = 0; index < infos.size(); ++index)
      values_[index] = static_cast<int16_t>(infos[index].default_value);
  }

  constexpr bool has(std::string_view name) const {
    return std::ranges::find(infos_, name, &OptionInfo::name) != infos_.end();
  }
  constexpr int operator[](std::string_view name) const { return values_[index_of(name)]; }
  int operator[](int index) const = delete;  // A 0 would otherwise be taken for a null name.

  /// For an option whose values are words.
  constexpr bool is(std::string_view name, std::string_view word) const {
    const auto& words = infos_[index_of(name)].words;
    if (std::ranges::find(words, word) == words.end()) std::abort();
    return words[(*this)[name]] == word;
  }

  /// The value as a Rules tag gives it.
  std::string text(std::string_view name) const {
    return infos_[index_of(name)].text((*this)[name]);
  }

  [[nodiscard]] constexpr Options with(std::string_view name, int value) const {
    Options other = *this;
    other.values_[index_of(name)] = static_cast<int16_t>(value);
    return other;
  }

  /// Only options of one game may be compared.
  constexpr bool operator==(const Options& other) const { return values_ == other.values_; }
  constexpr auto operator<=>(const Options& other) const { return values_ <=> other.values_; }

 private:
  constexpr size_t index_of(std::string_view name) const {
    if (!has(name)) std::abort();
    return static_cast<size_t>(std::ranges::find(infos_, name, &OptionInfo::name) - infos_.begin());
  }

  std::span<const OptionInfo> infos_;
  std::array<int16_t, capacity> values_{};
};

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

  /// `name` and `colours` are as tags have them. These two are in the chosen language.
  std::string shown_name() const { return tr(name); }

  /// Returns a name such as "Light" or "Seat 3".
  std::string seat_name(int seat) const {
    return colours[0].empty() ? tr("Seat {number}", {{"number", seat + 1}}) : tr(colours[seat]);
  }

  /// The same, for text that a program reads or that is compared with a record's.
  std::string english_seat_name(int seat) const {
    const InEnglish english;
    return seat_name(seat);
  }
};

}  // namespace kavade
