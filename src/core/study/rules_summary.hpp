#pragma once

#include <span>

#include "rules/game_info.hpp"

namespace kavade {

/// A game in a newcomer's words. kavade-rules(7) has the whole.
struct RulesSummary {
  using Glossary = std::span<const std::pair<std::string_view, std::string_view>>;

  std::string_view game;
  std::string_view summary;
  std::span<const std::string_view> rules;
  Glossary options;
  std::string_view piece = "token";
  Glossary pieces{};  ///< By letter, where they differ.
  std::string_view verb = "moves";

  std::string_view piece_named(char letter) const;
  std::string_view meaning_of(std::string_view option) const;
};

const RulesSummary& rules_summary_of(const GameInfo& game);

}  // namespace kavade
