// Builds the findings that a Replayer reports, with hints where another option or house rule would
// explain the error. They live here to stay out of the template and off the hot path.

#pragma once

#include <string>
#include <vector>

#include "record/game_visitor.hpp"
#include "record/header.hpp"
#include "text/translation.hpp"

namespace kavade {

/// One value of an option that is a house rule.
struct HouseRule {
  const OptionInfo* option;
  int value;

  auto operator<=>(const HouseRule&) const = default;
};

/// Every way to change one house rule of the state's game.
std::vector<HouseRule> other_house_rules(const State& state);

/// Says that each of these rules, of which there must be one, would avoid the error.
std::string house_rule_hint(Code code, std::span<const HouseRule> rules);

/// A hint for a finding about how the game ended, if a guessed starting layout may be its cause.
std::string hint_for_ending(const GameSetup& setting, Code code);

inline constexpr size_t deepest_variation = 256;

/// Explains why an action is illegal. The message for `no_pool` is unfinished: the caller appends a
/// ThrowOrderHint's text to it.
Finding illegal_action_error(const GameSetup& setting, const State& state, Code code, Token word);

Finding seed_mismatch_error(const State& state, Token word, int seeded);
Finding number_inside_turn(const State& state, SourceText span);

/// An error in the movetext's structure, which needs no position to explain.
Finding structure_error(Code code, SourceText span);

/// In a game with no pool, collects a turn wrongly written as "4,3: S4 C3", so that the error can
/// show it in the right order.
class ThrowOrderHint {
 public:
  ThrowOrderHint(SourceText place, int first) : place_(place), throws_{std::to_string(first)} {}

  /// Where the second throw stands.
  SourceText place() const { return place_; }

  void add(std::string_view action, bool is_throw) {
    constexpr size_t max_shown = 6;
    is_whole_ = is_whole_ || (is_throw ? !moves_.empty() : moves_.size() == throws_.size());
    if (!is_whole_ && (!is_throw || throws_.size() < max_shown))
      (is_throw ? throws_ : moves_).emplace_back(action.substr(0, 24));
  }

  /// Returns the turn with each throw before its move, as in "4: S4 3: C3".
  std::string text() const {
    std::string out;
    // Translators: It stands for a move that the reader must fill in, as in "4: S4 3: MOVE".
    const std::string any_move = tr("MOVE");
    for (size_t i = 0; i < throws_.size(); ++i)
      out += (i > 0 ? " " : "") + throws_[i] + ": " + (i < moves_.size() ? moves_[i] : any_move);
    return out;
  }

 private:
  SourceText place_;
  std::vector<std::string> throws_;
  std::vector<std::string> moves_;
  bool is_whole_ = false;
};

}  // namespace kavade
