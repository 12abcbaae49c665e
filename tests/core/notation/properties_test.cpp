#include "tests/support/properties.hpp"

#include "tests/support/matchers.hpp"

namespace kavade::test {
namespace {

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
    // A byte that is not UTF-8 is an error, but the character that is written for it is not.
    RC_PRE(once.find("\uFFFD") == std::string::npos);
    RC_ASSERT(converted(once, Format::kgn) == once);
  });
}

TEST(Properties, NoCommentMarkTagOrVariationIsLost) {
  expect_always(60, [] {
    const RandomGame game = pick_game(30);
    for (const std::string& text :
         {game.kgn, converted(game.kgn, Format::kgn), converted(game.kgn, Format::jsonl)}) {
      const ReadGame read = read_game(text);
      // An awkward comment may happen to be a legal action.
      for (const Seen& finding : read.findings) RC_ASSERT(finding.code == Code::moves_in_comment);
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
