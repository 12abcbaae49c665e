#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include <sstream>

#include "tests/support/matchers.hpp"
#include "tests/support/random_game.hpp"
#include "tests/support/variants.hpp"

namespace kavade::test {
namespace {

/// With a fixed seed, so that every run tries the same cases.
void expect_always(int cases, const std::function<void()>& property) {
  const rc::detail::TestParams parameters{.seed = 2026, .maxSuccess = cases};
  rc::detail::TestListenerAdapter silence;
  const std::unordered_map<std::string, rc::detail::Reproduce> no_replays;
  const auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata(), parameters,
                                                silence, no_replays);
  std::ostringstream report;
  rc::detail::printResultMessage(result, report);
  EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << report.str();
}

/// Even for the first cases, which RapidCheck would keep near zero.
size_t pick_below(size_t bound) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<size_t>(0, bound));
}

/// Made of pieces that mean something to one of the readers.
std::string pick_awkward_text() {
  static const std::vector<std::string> pieces{"word",
                                               "Café",
                                               "कवडे",
                                               "“so”",
                                               "–",
                                               "\"",
                                               "\\",
                                               "\\\"",
                                               "{",
                                               "}",
                                               "(",
                                               ")",
                                               "[",
                                               "]",
                                               "\"]",
                                               ";",
                                               "*",
                                               "$1",
                                               "1-0",
                                               "2.",
                                               "4:",
                                               "b2",
                                               "a\tb",
                                               "a b",
                                               "[%clk 0:00:09.5]",
                                               "[Game \"Talluka\"]",
                                               R"({"game": 1})"};
  std::string text;
  for (size_t left = 1 + pick_below(4); left > 0; --left) text += pieces[pick_below(pieces.size())];
  return text;
}

RandomGame pick_game(size_t longest) {
  const GameRecipe recipe{pick_below(variants.size()),
                          pick_below(1'000'000),
                          pick_below(longest + 1),
                          {pick_awkward_text(), pick_awkward_text(), pick_awkward_text()}};
  RandomGame game = random_game(recipe);
  RC_LOG(game.kgn);
  return game;
}

/// Cuts the text short, or overwrites some of it. The first `spared` bytes stay as they are.
std::string pick_damage(std::string text, size_t spared) {
  static const std::vector<std::string> scraps{"",   "{", "}",  "(",  ")",    "[",    "]",   "\"",
                                               "\\", ";", "\n", "* ", "\xE9", "\x01", "1-0", "zz"};
  const size_t at = spared + pick_below(text.size() - spared);
  const size_t length = pick_below(4) == 0 ? std::string::npos : pick_below(12);
  text.replace(at, length, scraps[pick_below(scraps.size())]);
  if (!text.ends_with('\n')) text += '\n';
  RC_LOG("damaged: " + text);
  return text;
}

void assert_neighbours_survive(Format format, size_t spared) {
  const std::string before = converted(pick_game(6).kgn, format);
  const std::string victim = pick_damage(converted(pick_game(10).kgn, format), spared);
  const std::string after = converted(pick_game(6).kgn, format);
  const std::vector<std::string> games = canonical_games(before + victim + after);
  RC_ASSERT(games.size() >= 3U);
  RC_ASSERT(games.front() == canonical_games(before).at(0));
  RC_ASSERT(games.back() == canonical_games(after).at(0));
}

TEST(Properties, KgnToJsonAndBackGivesTheCanonicalKgn) {
  expect_always(60, [] {
    const std::string text = pick_game(30).kgn;
    const std::string json = converted(text, pick_below(2) == 0 ? Format::json : Format::jsonl);
    RC_ASSERT(findings_in(json).empty());
    RC_ASSERT(converted(json, Format::kgn) == converted(text, Format::kgn));
  });
}

TEST(Properties, FormattingTwiceIsFormattingOnce) {
  expect_always(60, [] {
    std::string text = pick_game(20).kgn;
    text += pick_below(2) == 0 ? pick_game(20).kgn : pick_damage(pick_game(20).kgn, 1);
    const std::string once = converted(text, Format::kgn);
    RC_ASSERT(converted(once, Format::kgn) == once);
  });
}

TEST(Properties, NoCommentMarkTagOrVariationIsLost) {
  expect_always(60, [] {
    const RandomGame game = pick_game(30);
    for (const std::string& text :
         {game.kgn, converted(game.kgn, Format::kgn), converted(game.kgn, Format::jsonl)}) {
      const ReadGame read = read_game(text);
      RC_ASSERT(read.findings == std::vector<Seen>());
      RC_ASSERT(contents_of(read.record) == game.contents);
    }
  });
}

TEST(Properties, DamageToOneKgnGameLeavesItsNeighboursWhole) {
  // With no Game tag left, nothing could tell one game's tags from the next's.
  expect_always(80, [] { assert_neighbours_survive(Format::kgn, sizeof "[Game "); });
}

TEST(Properties, DamageToOneJsonLineLeavesItsNeighboursWhole) {
  expect_always(60, [] { assert_neighbours_survive(Format::jsonl, 1); });
}

}  // namespace
}  // namespace kavade::test
