// Each game's rules in brief, and the words for its pieces and options, for the page and for
// captions. kavade-rules(7) has the full rules.

#pragma once

#include <span>

#include "rules/state.hpp"

namespace kavade {

struct RulesSummary {
  using Glossary = std::span<const std::pair<std::string_view, std::string_view>>;

  std::string_view game;
  std::string_view summary;
  std::vector<std::string> (*rules_in_force)(const State& state);
  /// What each option means, by its name, and what each of its words means, by "name=word".
  Glossary options;
  std::string_view piece = translatable("token");
  Glossary pieces{};  ///< The name for each letter, if the pieces differ.
  bool moves_are_pushes = false;

  /// The name is in English, as `summary` is. Pass them to `tr` to show them.
  std::string_view piece_named(char letter) const;

  // These are in the chosen language.
  std::string meaning_of(const OptionInfo& option) const;
  std::string meaning_of(const OptionInfo& option, int value) const;

  /// Replaces each option in a message, such as share=safe, by the words that a form has for it.
  std::string with_options_in_words(std::string_view message) const;
};

const RulesSummary& rules_summary_of(const GameInfo& game);

}  // namespace kavade
