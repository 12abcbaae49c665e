#include "study/rules_summary.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "text/words.hpp"

namespace kavade {
namespace {

using Gloss = std::pair<std::string_view, std::string_view>;
using Sentences = std::vector<std::string>;

std::string shells_rule(const State& state) {
  const bool has_four = state.shells() == Shells::four();
  if (state.earns_another_throw(1)) {
    return has_four ? "Throw four shells and count the mouths that are up; none up is 8. A 1, a 4 "
                      "or an 8 earns another throw."
                    : "Throw six shells and count the mouths that are up; none up is 12. A 1, a 6 "
                      "or a 12 earns another throw.";
  }
  return has_four ? "Throw four shells and count the mouths that are up; none up is 8. A 4 or an 8 "
                    "earns another throw."
                  : "Throw six shells and count the mouths that are up; none up is 12. A 6 or a 12 "
                    "earns another throw.";
}

std::string gate_rule(const Options& options) {
  if (options.is("gate", "open")) return "Your tokens need no capture to go inside.";
  return options.is("gate", "wait")
             ? "Until you have captured once, your tokens wait at the end of the outer ring."
             : "Until you have captured once, your tokens go round the outer ring again.";
}

std::string entry_rule(const State& state) {
  if (state.options().is("entry", "1"))
    return "Your tokens start in your hand. Spend a throw of 1 to put one on your home square.";
  return state.shells() == Shells::four() ? "Your tokens start in your hand. Spend a throw of 4 or "
                                            "8 to put one on your home square."
                                          : "Your tokens start in your hand. Spend a throw of 6 or "
                                            "12 to put one on your home square.";
}

Sentences singhasan_rules(const State& state) {
  Sentences rules{
      fmt::format("Race your Prince, Commander and Soldier once round the loop of {} squares. They "
                  "must reach End in that order, each by an exact count.",
                  state.options().text("path")),
      shells_rule(state),
      state.options().text("entry") == "any" ? "Any of your pieces may leave Start."
                                             : "The smallest piece on Start must leave it first.",
      "Each throw moves one piece. Pieces on one square stack up, and only the top one may move.",
      ("A piece that lands sends all smaller pieces there back to Start, even your own. The Prince "
       "is the largest and the Soldier the smallest."),
      ("Land on a stack that holds a piece of yours, and every enemy above that piece goes back "
       "too."),
      "With an 8, the lowest of your pieces on top of a stack may step out by one square instead."};
  if (state.options().text("offset") != "0") {
    const Layout layout = state.layout();
    rules.push_back(fmt::format("Light enters the loop on square 1, and Dark on square {}.",
                                layout.cells[layout.tracks[1].front()].name));
  }
  return rules;
}

Sentences teen_goti_rules(const State& state) {
  Sentences rules{"Take turns to place your three tokens on empty points.",
                  "Then slide one along a line to the next empty point.", "Three on one line win."};
  if (state.options().text("centre") == "barred")
    rules.emplace_back("The first token of the game may not go on the centre.");
  return rules;
}

Sentences chowka_bara_rules(const State& state) {
  Sentences rules{
      fmt::format("Bring your {} tokens round the outer ring, round the inner {} and into the "
                  "centre, by an exact count. The arrows show the way.",
                  state.options().text("tokens"),
                  state.options().text("board") == "5" ? "one" : "ones"),
      shells_rule(state),
      "Spend each throw on one token, in any order. You may spend a throw before you throw again.",
      gate_rule(state.options())};
  if (state.options().is("entry", "any")) {
    rules.insert(rules.end() - 1,
                 "Land on an enemy to send it home, and throw again. Nobody is captured on a "
                 "crossed square.");
  } else {
    rules.insert(rules.end() - 1, {entry_rule(state),
                                   "Land on an enemy to send it back to its owner's hand, and "
                                   "throw again. Nobody is captured on a crossed square."});
  }
  const std::string share = state.options().text("share");
  if (share == "inner")
    rules.emplace_back(
        "Your own tokens may share a square only if it is crossed, or inside the outer ring.");
  if (share == "safe")
    rules.emplace_back("Your own tokens may share a square only if it is crossed.");
  const std::string pairs = state.options().text("pairs");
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
          state.options().text("rim") == "open"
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
                          {"gate=open", "Go inside with no capture"},
                          {"board", "Squares along a side"},
                          {"tokens", "Tokens each"},
                          {"share", "Your own tokens may share"},
                          {"share=any", "Any square"},
                          {"share=inner", "Crossed and inner squares"},
                          {"share=safe", "Only crossed squares"},
                          {"pairs", "Pairs (gatti) on the inner rings"},
                          {"pairs=no", "No pairs"},
                          {"pairs=yes", "Pairs move together"},
                          {"pairs=block", "Pairs also block the way"},
                          {"shells", "Shells to throw"},
                          {"shells=usual", "Four, or six on the large board"},
                          {"shells=4", "Four shells"},
                          {"shells=6", "Six shells"},
                          {"safe", "Crossed (safe) squares"},
                          {"safe=usual", "As usual for the board"},
                          {"safe=homes", "Homes and centre only"},
                          {"safe=corners", "Homes, centre and outer corners"},
                          {"safe=inner", "Homes, centre and inner corners"},
                          {"entry", "Tokens start"},
                          {"entry=any", "On the home square"},
                          {"entry=1", "In hand, and enter on a 1"},
                          {"entry=high", "In hand, and enter on 4 or 8 (6 or 12)"},
                          {"again", "Throw again after"},
                          {"again=usual", "4 or 8 (6 or 12)"},
                          {"again=1", "1 as well as 4 or 8 (6 or 12)"}});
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
