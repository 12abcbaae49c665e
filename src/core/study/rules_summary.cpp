#include "study/rules_summary.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "text/words.hpp"

namespace kavade {
namespace {

using Gloss = std::pair<std::string_view, std::string_view>;
using Sentences = std::vector<std::string>;

/// The option's value, as a Rules tag gives it.
std::string option_value(const State& state, std::string_view name) {
  const auto options = state.game().options;
  const auto found = std::ranges::find(options, name, &OptionInfo::name);
  return found->text(state.options()[found - options.begin()]);
}

std::string shells_rule(const State& state) {
  return state.shells() == Shells::four() ? "Throw four shells and count the mouths that are up; "
                                            "none up is 8. A 4 or an 8 earns another throw."
                                          : "Throw six shells and count the mouths that are up; "
                                            "none up is 12. A 6 or a 12 earns another throw.";
}

Sentences singhasan_rules(const State& state) {
  Sentences rules{
      fmt::format("Race your Prince, Commander and Soldier once round the loop of {} squares. They "
                  "must reach End in that order, each by an exact count.",
                  option_value(state, "path")),
      shells_rule(state),
      option_value(state, "entry") == "any" ? "Any of your pieces may leave Start."
                                            : "The smallest piece on Start must leave it first.",
      "Each throw moves one piece. Pieces on one square stack up, and only the top one may move.",
      ("A piece that lands sends all smaller pieces there back to Start, even your own. The Prince "
       "is the largest and the Soldier the smallest."),
      ("Land on a stack that holds a piece of yours, and every enemy above that piece goes back "
       "too."),
      "With an 8, the lowest of your pieces on top of a stack may step out by one square instead."};
  if (option_value(state, "offset") != "0") {
    const Layout layout = state.layout();
    rules.push_back(fmt::format("Light enters the loop on square 1, and Dark on square {}.",
                                layout.cells[layout.tracks[1].front()].name));
  }
  return rules;
}

Sentences teen_goti_rules(const State& state) {
  Sentences rules{"Take turns to place your three tokens on empty points.",
                  "Then slide one along a line to the next empty point.", "Three on one line win."};
  if (option_value(state, "centre") == "barred")
    rules.emplace_back("The first token of the game may not go on the centre.");
  return rules;
}

Sentences chowka_bara_rules(const State& state) {
  Sentences rules{
      fmt::format("Bring your {} tokens round the outer ring, round the inner {} and into the "
                  "centre, by an exact count. The arrows show the way.",
                  option_value(state, "tokens"),
                  option_value(state, "board") == "5" ? "one" : "ones"),
      shells_rule(state),
      "Spend each throw on one token, in any order. You may spend a throw before you throw again.",
      "Land on an enemy to send it home, and throw again. Nobody is captured on a crossed square.",
      option_value(state, "gate") == "wait"
          ? "Until you have captured once, your tokens wait at the end of the outer ring."
          : "Until you have captured once, your tokens go round the outer ring again."};
  const std::string share = option_value(state, "share");
  if (share == "inner")
    rules.emplace_back(
        "Your own tokens may share a square only if it is crossed, or inside the outer ring.");
  if (share == "safe")
    rules.emplace_back("Your own tokens may share a square only if it is crossed.");
  const std::string pairs = option_value(state, "pairs");
  if (pairs != "no")
    rules.emplace_back(
        "Inside the outer ring, two of your tokens on one square may leave it as a pair. From then "
        "on they spend even throws, and go half as far. Only a pair captures a pair.");
  if (pairs == "block")
    rules.emplace_back(
        "A single token cannot pass an enemy pair, unless the pair is on a crossed square. It may "
        "land there, and leave with another throw.");
  if (state.seats() > 2)
    rules.emplace_back("The first to finish wins, and the others play on for their places.");
  return rules;
}

Sentences talluka_rules(const State& state) {
  return {"Make exactly four of your tiles in a row or a column.",
          "Every move is a push. In a line, the outermost tile that is nearer its edge pushes the "
          "tiles that touch it one square inwards.",
          option_value(state, "rim") == "open"
              ? "You cannot push your opponent's starred tiles, or push a tile off the board."
              : "You cannot push your opponent's starred tiles, or push a tile on to the outermost "
                "squares.",
          "If your push gives your opponent four, your opponent wins."};
}

constexpr auto singhasan_options = std::to_array<Gloss>({{"path", "Squares in the loop"},
                                                         {"offset", "How far round Dark enters"},
                                                         {"entry", "Which piece may leave Start"},
                                                         {"entry=any", "Any piece"},
                                                         {"entry=top", "Only the smallest"}});
constexpr auto singhasan_pieces =
    std::to_array<Gloss>({{"P", "Prince"}, {"C", "Commander"}, {"S", "Soldier"}});
constexpr auto teen_goti_options =
    std::to_array<Gloss>({{"centre", "The first token of the game"},
                          {"centre=open", "May go on the centre"},
                          {"centre=barred", "May not go on the centre"}});
constexpr auto chowka_bara_options =
    std::to_array<Gloss>({{"players", "Players at a board"},
                          {"gate", "Before a first capture, tokens"},
                          {"gate=wait", "Wait at the end of the ring"},
                          {"gate=circle", "Go round again"},
                          {"board", "Squares along a side"},
                          {"tokens", "Tokens each"},
                          {"share", "Your own tokens may share"},
                          {"share=any", "Any square"},
                          {"share=inner", "Crossed and inner squares"},
                          {"share=safe", "Only crossed squares"},
                          {"pairs", "Pairs (gatti) on the inner rings"},
                          {"pairs=no", "No pairs"},
                          {"pairs=yes", "Pairs move together"},
                          {"pairs=block", "Pairs also block the way"}});
constexpr auto talluka_options = std::to_array<Gloss>({{"rim", "The outermost squares"},
                                                       {"rim=open", "Tiles may go there"},
                                                       {"rim=closed", "Tiles may not go there"}});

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

std::string_view RulesSummary::meaning_of(const OptionInfo& option) const {
  return look_up(options, option.name, option.name);
}

std::string RulesSummary::meaning_of(const OptionInfo& option, int value) const {
  const std::string word = option.text(value);
  return std::string(look_up(options, fmt::format("{}={}", option.name, word), word));
}

std::string RulesSummary::with_options_in_words(std::string_view message) const {
  std::vector<std::string> words;
  for (const std::string_view word : split(message, ' ')) {
    const std::string_view option = word.substr(0, word.find_first_of(",;:."));
    const size_t equals = option.find('=');
    const std::string_view field = look_up(options, option.substr(0, equals), "");
    if (equals == std::string_view::npos || field.empty()) {
      words.emplace_back(word);
      continue;
    }
    const std::string number = fmt::format("{}: {}", field, option.substr(equals + 1));
    words.push_back(fmt::format("the option “{}”{}", look_up(options, option, number),
                                word.substr(option.size())));
  }
  return join(words, " ");
}

const RulesSummary& rules_summary_of(const GameInfo& game) {
  return *std::ranges::find(rules_summaries, game.id, &RulesSummary::game);
}

}  // namespace kavade
