#include "study/rules_summary.hpp"

#include <algorithm>

namespace kavade {
namespace {

using Gloss = std::pair<std::string_view, std::string_view>;

constexpr auto shells_rule =
    "Throw four shells and count the mouths that are up; none up is 8. A 4 or an 8 earns another "
    "throw.";

constexpr auto singhasan_rules = std::to_array<std::string_view>(
    {"Race your Prince, Commander and Soldier once round the loop. They must reach End in that "
     "order, each by an exact count.",
     shells_rule,
     "Each throw moves one piece. Pieces on one square stack up, and only the top one may move.",
     "A piece that lands sends all smaller pieces there back to Start, even your own. The Prince "
     "is the largest and the Soldier the smallest.",
     "Land on a stack that holds a piece of yours, and every enemy above that piece goes back too.",
     "With an 8, the lowest of your pieces on top of a stack may step out by one square instead."});
constexpr auto singhasan_options = std::to_array<Gloss>({{"path", "Squares in the loop"},
                                                         {"offset", "How far round Dark enters"},
                                                         {"entry", "Which piece may leave Start"}});
constexpr auto singhasan_pieces =
    std::to_array<Gloss>({{"P", "Prince"}, {"C", "Commander"}, {"S", "Soldier"}});

constexpr auto teen_goti_rules = std::to_array<std::string_view>(
    {"Take turns to place your three tokens on empty points.",
     "Then slide one along a line to the next empty point.", "Three on one line win."});
constexpr auto teen_goti_options =
    std::to_array<Gloss>({{"centre", "The centre, for the first token"}});

constexpr auto chowka_bara_rules = std::to_array<std::string_view>(
    {"Bring all your tokens round the outer ring, round the inner one and into the centre, by an "
     "exact count. The arrows show the way.",
     shells_rule, "Spend each throw on one token, in any order.",
     "Land on an enemy to send it home, and throw again. Nobody is captured on a crossed square.",
     "Your tokens keep to the outer ring until you have captured once.",
     "The board of 7 has six shells: none up is 12, and a 6 or a 12 earns another throw."});
constexpr auto chowka_bara_options =
    std::to_array<Gloss>({{"players", "Players"},
                          {"gate", "At the gate, with no capture yet"},
                          {"board", "Squares along a side"},
                          {"tokens", "Tokens each"},
                          {"share", "Where your own tokens may share a square"},
                          {"pairs", "Pairs (gatti) on the inner rings"}});

constexpr auto talluka_rules = std::to_array<std::string_view>(
    {"Make exactly four of your tiles in a row or a column.",
     "Every move is a push. In a line, the outermost tile that is nearer its edge pushes the tiles "
     "that touch it one square inwards.",
     "You cannot push your opponent's marked tiles, or push a tile off the board.",
     "If your push gives your opponent four, your opponent wins."});
constexpr auto talluka_options = std::to_array<Gloss>({{"rim", "The outermost squares"}});

constexpr std::array rules_summaries{
    RulesSummary{"singhasan", "A race of three pieces that stack", singhasan_rules,
                 singhasan_options, "piece", singhasan_pieces},
    RulesSummary{"teen-goti", "Three in a row, in a minute", teen_goti_rules, teen_goti_options},
    RulesSummary{"chowka-bara", "A race to the centre, for two to four", chowka_bara_rules,
                 chowka_bara_options},
    RulesSummary{"talluka",
                 "Push tiles to make four",
                 talluka_rules,
                 talluka_options,
                 "tile",
                 {},
                 "pushes"}};

std::string_view look_up(RulesSummary::Glossary glossary, std::string_view word,
                         std::string_view otherwise) {
  const auto found = std::ranges::find(glossary, word, &Gloss::first);
  return found != glossary.end() ? found->second : otherwise;
}

}  // namespace

std::string_view RulesSummary::piece_named(char letter) const {
  return look_up(pieces, {&letter, 1}, piece);
}

std::string_view RulesSummary::meaning_of(std::string_view option) const {
  return look_up(options, option, option);
}

const RulesSummary& rules_summary_of(const GameInfo& game) {
  return *std::ranges::find(rules_summaries, game.id, &RulesSummary::game);
}

}  // namespace kavade
