#include "tests/support/data.hpp"
#include "tests/support/matchers.hpp"
#include "tests/support/records.hpp"

namespace kavade::test {
namespace {

/// Good and bad games, titles and characters of several bytes, over many times the look-ahead.
std::string varied_games() {
  return repeated(data_file("records/annotated.kgn") + "Round 2 – शीत\n" +
                      data_file("records/ordinary/word-processor.kgn") + teen_goti_kgn("b2 b2 *") +
                      teen_goti_kgn("b2 {open") + teen_goti_kgn("b2 {" + repeated("é", 2500) + "}"),
                  3);
}

void expect_same_in_any_chunks(const std::string& text) {
  const auto games = canonical_games(text);
  const auto findings = findings_in(text);
  ASSERT_GT(games.size(), 20U);
  for (const size_t chunk : {1, 61, 4097}) {
    EXPECT_EQ(canonical_games(text, {.chunk = chunk}), games) << chunk;
    EXPECT_EQ(findings_in(text, {.chunk = chunk}), findings) << chunk;
  }
}

TEST(Chunks, DoNotMatterInKgn) { expect_same_in_any_chunks(varied_games()); }

TEST(Chunks, DoNotMatterWithOtherLineEnds) {
  expect_same_in_any_chunks(replaced(varied_games(), "\n", "\r\n"));
  expect_same_in_any_chunks(replaced(varied_games(), "\n", "\r"));
}

TEST(Chunks, DoNotMatterInOtherEncodings) {
  expect_same_in_any_chunks(repeated(data_file("records/ordinary/utf16.kgn"), 16));
  expect_same_in_any_chunks(
      repeated(teen_goti_kgn("*", tag("Site", "ಕಾವೇರಿ \xE0\xB2 Caf\xE9")), 200));
}

TEST(Chunks, DoNotMatterInJson) {
  const std::string games = repeated(data_file("records/ordinary/clean.kgn"), 7);
  expect_same_in_any_chunks(replaced(converted(games, Format::jsonl), "\"c1-e2\"", "\"c1-e3\""));
  expect_same_in_any_chunks(replaced(converted(games, Format::json), "\n", ""));
}

TEST(Chunks, ABatchHoldsLittleMoreThanAChunk) {
  const std::string text = repeated(teen_goti_kgn("1. b2 2. a1 *"), 3000);
  MemorySource bytes(text);
  BatchSource batches("test", bytes, {.chunk = 8192});
  size_t games = 0;
  for (Batch batch; batches.next(batch); games += batch.games.size()) {
    EXPECT_LE(batch.text.size(), 2 * 8192U);
  }
  EXPECT_EQ(games, 3000U);
}

}  // namespace
}  // namespace kavade::test
