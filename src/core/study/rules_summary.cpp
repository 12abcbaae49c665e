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
    return has_four
               ? tr("Throw four shells and count the mouths that are up; none up is 8. A 1, a 4 "
                    "or an 8 earns another throw.")
               : tr("Throw six shells and count the mouths that are up; none up is 12. A 1, a 6 "
                    "or a 12 earns another throw.");
  }
  return has_four
             ? tr("Throw four shells and count the mouths that are up; none up is 8. A 4 or an 8 "
                  "earns another throw.")
             : tr("Throw six shells and count the mouths that are up; none up is 12. A 6 or a 12 "
                  "earns another throw.");
}

std::string gate_rule(const Options& options) {
  if (options.is("gate", "open")) return tr("Your tokens need no capture to go inside.");
  return options.is("gate", "wait")
             ? tr("Until you have captured once, your tokens wait at the end of the outer ring.")
             : tr("Until you have captured once, your tokens go round the outer ring again.");
}

std::string entry_rule(const State& state) {
  if (state.options().is("entry", "1"))
    return tr("Your tokens start in your hand. Spend a throw of 1 to put one on your home square.");
  return state.shells() == Shells::four()
             ? tr("Your tokens start in your hand. Spend a throw of 4 or "
                  "8 to put one on your home square.")
             : tr("Your tokens start in your hand. Spend a throw of 6 or "
                  "12 to put one on your home square.");
}

Sentences singhasan_rules(const State& state) {
  Sentences rules{
      tr("Race your Prince, Commander and Soldier once round the loop of {number} squares. They "
         "must reach End in that order, each by an exact count.",
         {{"number", state.options().text("path")}}),
      shells_rule(state),
      state.options().text("entry") == "any"
          ? tr("Any of your pieces may leave Start.")
          : tr("The smallest piece on Start must leave it first."),
      tr("Each throw moves one piece. Pieces on one square stack up, and only the top one may "
         "move."),
      tr("A piece that lands sends all smaller pieces there back to Start, even your own. The "
         "Prince is the largest and the Soldier the smallest."),
      tr("Land on a stack that holds a piece of yours, and every enemy above that piece goes back "
         "too."),
      tr("With an 8, the lowest of your pieces on top of a stack may step out by one square "
         "instead.")};
  if (state.options().text("offset") != "0") {
    const Layout layout = state.layout();
    rules.push_back(tr("Light enters the loop on square 1, and Dark on square {square}.",
                       {{"square", layout.cells[layout.tracks[1].front()].name}}));
  }
  return rules;
}

Sentences teen_goti_rules(const State& state) {
  Sentences rules{tr("Take turns to place your three tokens on empty points."),
                  tr("Then slide one along a line to the next empty point."),
                  tr("Three on one line win.")};
  if (state.options().text("centre") == "barred")
    rules.push_back(tr("The first token of the game may not go on the centre."));
  return rules;
}

Sentences chowka_bara_rules(const State& state) {
  const bool is_small = state.options()["board"] == 5;
  Sentences rules{
      tr(is_small
             ? translatable("Bring your {number} tokens round the outer ring, round the inner one "
                            "and into the centre, by an exact count. The arrows show the way.")
             : translatable("Bring your {number} tokens round the outer ring, round the inner ones "
                            "and into the centre, by an exact count. The arrows show the way."),
         {{"number", state.options().text("tokens")}}),
      shells_rule(state),
      tr("Spend each throw on one token, in any order. You may spend a throw before you throw "
         "again."),
      gate_rule(state.options())};
  if (state.options().is("entry", "any")) {
    rules.insert(rules.end() - 1,
                 tr("Land on an enemy to send it home, and throw again. Nobody is captured on a "
                    "crossed square."));
  } else {
    rules.insert(rules.end() - 1,
                 {entry_rule(state), tr("Land on an enemy to send it back to its owner's hand, and "
                                        "throw again. Nobody is captured on a crossed square.")});
  }
  const std::string share = state.options().text("share");
  if (share == "inner")
    rules.push_back(
        tr("Your own tokens may share a square only if it is crossed, or inside the outer ring."));
  if (share == "safe")
    rules.push_back(tr("Your own tokens may share a square only if it is crossed."));
  const std::string pairs = state.options().text("pairs");
  if (pairs != "no")
    rules.push_back(tr(
        "Inside the outer ring, two of your tokens on one square may leave it as a pair. From then "
        "on they spend even throws, and go half as far. Only a pair captures a pair."));
  if (pairs == "block")
    rules.push_back(tr(
        "A single token cannot pass an enemy pair, unless the pair is on a crossed square. It may "
        "land there, and leave with another throw."));
  if (state.seats() > 2)
    rules.push_back(tr("The first to finish wins, and the others play on for their places."));
  return rules;
}

Sentences talluka_rules(const State& state) {
  return {
      tr("Make exactly four of your tiles in a row or a column."),
      tr("Every move is a push. In a line, the outermost tile that is nearer its edge pushes the "
         "tiles that touch it one square inwards."),
      state.options().text("rim") == "open"
          ? tr("You cannot push your opponent's starred tiles, or push a tile off the board.")
          : tr("You cannot push your opponent's starred tiles, or push a tile on to the outermost "
               "squares."),
      tr("If your push gives your opponent four, your opponent wins.")};
}

constexpr auto singhasan_options =
    std::to_array<Gloss>({{"path", translatable("Squares in the loop")},
                          {"offset", translatable("How far round Dark enters")},
                          {"entry", translatable("Which piece may leave Start")},
                          {"entry=any", translatable("Any piece")},
                          {"entry=top", translatable("Only the smallest")}});
constexpr auto singhasan_pieces = std::to_array<Gloss>({{"P", translatable("Prince")},
                                                        {"C", translatable("Commander")},
                                                        {"S", translatable("Soldier")}});
constexpr auto teen_goti_options =
    std::to_array<Gloss>({{"centre", translatable("The first token of the game")},
                          {"centre=open", translatable("May go on the centre")},
                          {"centre=barred", translatable("May not go on the centre")}});
constexpr auto chowka_bara_options = std::to_array<Gloss>(
    {{"players", translatable("Players at a board")},
     {"gate", translatable("Before a first capture, tokens")},
     {"gate=wait", translatable("Wait at the end of the ring")},
     {"gate=circle", translatable("Go round again")},
     {"gate=open", translatable("Go inside with no capture")},
     {"board", translatable("Squares along a side")},
     {"tokens", translatable("Tokens each")},
     {"share", translatable("Your own tokens may share")},
     {"share=any", translatable("Any square")},
     {"share=inner", translatable("Crossed and inner squares")},
     {"share=safe", translatable("Only crossed squares")},
     {"pairs", translatable("Pairs (gatti) on the inner rings")},
     {"pairs=no", translatable("No pairs")},
     {"pairs=yes", translatable("Pairs move together")},
     {"pairs=block", translatable("Pairs also block the way")},
     {"shells", translatable("Shells to throw")},
     {"shells=usual", translatable("Four, or six on the large board")},
     {"shells=4", translatable("Four shells")},
     {"shells=6", translatable("Six shells")},
     {"safe", translatable("Crossed (safe) squares")},
     {"safe=usual", translatable("As usual for the board")},
     {"safe=homes", translatable("Homes and centre only")},
     {"safe=corners", translatable("Homes, centre and outer corners")},
     {"safe=inner", translatable("Homes, centre and inner corners")},
     {"entry", translatable("Tokens start")},
     {"entry=any", translatable("On the home square")},
     {"entry=1", translatable("In hand, and enter on a 1")},
     {"entry=high", translatable("In hand, and enter when all shells fall alike")},
     {"again", translatable("Throw again after")},
     {"again=usual", translatable("All shells alike")},
     {"again=1", translatable("A 1, or all shells alike")}});
constexpr auto talluka_options =
    std::to_array<Gloss>({{"rim", translatable("The outermost squares")},
                          {"rim=open", translatable("Tiles may go there")},
                          {"rim=closed", translatable("Tiles may not go there")}});

constexpr std::array rules_summaries{
    RulesSummary{"singhasan", translatable("A race of three pieces that stack"), singhasan_rules,
                 singhasan_options, translatable("piece"), singhasan_pieces},
    RulesSummary{"teen-goti", translatable("Three in a row, in a minute"), teen_goti_rules,
                 teen_goti_options},
    RulesSummary{"chowka-bara", translatable("A race to the centre, for two to four"),
                 chowka_bara_rules, chowka_bara_options},
    RulesSummary{"talluka",
                 translatable("Push tiles to make four"),
                 talluka_rules,
                 talluka_options,
                 translatable("tile"),
                 {},
                 true}};

std::string_view look_up(RulesSummary::Glossary glossary, std::string_view word,
                         std::string_view otherwise) {
  const auto found = std::ranges::find(glossary, word, &Gloss::first);
  return found != glossary.end() ? found->second : otherwise;
}

/// Like `look_up`, but it translates what it finds.
std::string shown_gloss(RulesSummary::Glossary glossary, std::string_view word,
                        std::string_view otherwise) {
  const std::string_view gloss = look_up(glossary, word, "");
  return gloss.empty() ? std::string(otherwise) : tr(gloss);
}

/// A translation may join a case ending or a danda to an option, with no space between.
bool bounds_an_option(char c) { return c == ' ' || static_cast<unsigned char>(c) >= 0x80; }

}  // namespace

std::string_view RulesSummary::piece_named(char letter) const {
  return look_up(pieces, {&letter, 1}, piece);
}

std::string RulesSummary::meaning_of(const OptionInfo& option) const {
  return shown_gloss(options, option.name, option.name);
}

std::string RulesSummary::meaning_of(const OptionInfo& option, int value) const {
  const std::string word = option.text(value);
  return shown_gloss(options, fmt::format("{}={}", option.name, word), word);
}

std::string RulesSummary::with_options_in_words(std::string_view message) const {
  std::string out;
  while (!message.empty()) {
    const auto size =
        static_cast<size_t>(std::ranges::find_if(message, bounds_an_option) - message.begin());
    const std::string_view word = message.substr(0, std::max<size_t>(size, 1));
    message.remove_prefix(word.size());
    const std::string_view option = word.substr(0, word.find_first_of(",;:."));
    const size_t equals = option.find('=');
    const std::string field = shown_gloss(options, option.substr(0, equals), "");
    if (equals == std::string_view::npos || field.empty()) {
      out += word;
      continue;
    }
    const std::string number = fmt::format("{}: {}", field, option.substr(equals + 1));
    // Translators: On the page, this stands in a message in place of an option such as share=safe.
    out += tr("the option “{option}”", {{"option", shown_gloss(options, option, number)}});
    out += word.substr(option.size());
  }
  return out;
}

const RulesSummary& rules_summary_of(const GameInfo& game) {
  return *std::ranges::find(rules_summaries, game.id, &RulesSummary::game);
}

}  // namespace kavade
