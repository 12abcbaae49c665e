#include "tests/support/data.hpp"
#include "tests/support/matchers.hpp"
#include "tests/support/records.hpp"

namespace kavade::test {
namespace {

/// Each test saves clean.kgn in some untidy way.
class SavedFile : public testing::Test {
 protected:
  void expect_same_games(const std::string& text, const std::vector<Code>& codes = {}) const {
    EXPECT_NE(text, clean_);
    EXPECT_EQ(canonical_games(text), canonical_games(clean_)) << text;
    EXPECT_THAT(findings_in(text), has_codes(codes)) << text;
  }

  std::string with(std::string_view old, std::string_view text) const {
    return replaced(clean_, old, text);
  }

  /// Changes only the lines that are not tags.
  std::string with_in_movetext(std::string_view old, std::string_view text) const {
    std::vector<std::string> lines;
    for (const std::string_view line : split(clean_, '\n')) {
      const std::string_view comment = line.substr(std::min(line.find('{'), line.size()));
      lines.emplace_back(line);
      if (!line.starts_with('[') && comment.empty())
        lines.back() = replaced(lines.back(), old, text);
    }
    return join(lines, "\n");
  }

  /// clean.kgn has no character above U+00FF.
  std::string as_utf16(bool big_endian) const {
    std::string bytes;
    for (const char c : with("é", "\xE9")) {
      bytes += big_endian ? '\0' : c;
      bytes += big_endian ? c : '\0';
    }
    return bytes;
  }

  const std::string clean_ = data_file("records/ordinary/clean.kgn");
};

TEST_F(SavedFile, TheCleanFileHasThreeGamesAndNoFindings) {
  const auto games = read_games(clean_);
  ASSERT_EQ(games.size(), 3U);
  EXPECT_THAT(findings_in(clean_), IsEmpty());
  EXPECT_EQ(games[0].record.tag("Event"), "The \"Open\" Cup");
  EXPECT_EQ(games[2].record.pairing(), "North club v Café club");
}

TEST_F(SavedFile, TheUntidyCopiesInTheDataFolder) {
  for (const std::string name : {"bom", "crlf", "no-blank-lines", "no-spaces", "unescaped-quotes",
                                 "utf16", "word-processor"}) {
    SCOPED_TRACE(name);
    expect_same_games(data_file("records/ordinary/" + name + ".kgn"));
  }
  expect_same_games(data_file("records/ordinary/title.kgn"), {Code::title});
}

TEST_F(SavedFile, Utf16InEitherByteOrder) {
  expect_same_games("\xFE\xFF" + as_utf16(true));
  expect_same_games("\xFF\xFE" + as_utf16(false));
}

TEST_F(SavedFile, Windows1252WithItsOwnQuotesDashesAndSigns) {
  std::string text = replaced(with("é", "\xE9"), "-", "\x96");
  text = replaced(replaced(text, "c5xb5",
                           "c5\xD7"
                           "b5"),
                  "1/2", "\xBD");
  text = replaced(replaced(text, "[Game \"", "[Game \x93"), "\"]", "\x94]");
  MemorySource bytes(text);
  std::string decoded;
  Decoder(bytes, "WINDOWS-1252").read(decoded, 4 * text.size());
  expect_same_games(decoded);
}

TEST_F(SavedFile, AByteOrderMarkBeforeEachOfSeveralJoinedFiles) {
  expect_same_games(with("[Game", "\uFEFF[Game"));
}

TEST_F(SavedFile, CarriageReturnsAsLineEnds) { expect_same_games(with("\n", "\r")); }

TEST_F(SavedFile, NoFinalNewline) { expect_same_games(std::string(trim(clean_))); }

TEST_F(SavedFile, TabsAndNoBreakSpaces) {
  for (const std::string blank : {"\t", "\u00A0", " \t "}) {
    expect_same_games(with_in_movetext(" ", blank));
    expect_same_games(with("[Game ", "[Game" + blank));
    expect_same_games(with("\n", (blank + "\n").append(blank)));
  }
}

TEST_F(SavedFile, AnyNumberOfEmptyLines) {
  expect_same_games("\n\n" + with("\n", "\n\n\n"));
  expect_same_games(with("\n\n", "\n"));
}

TEST_F(SavedFile, EverythingOnOneLine) { expect_same_games(with("\n", " ")); }

TEST_F(SavedFile, CurlyQuotesRoundATagValue) {
  expect_same_games(replaced(with("[Player1 \"", "[Player1 “"), "club\"]", "club”]"));
}

TEST_F(SavedFile, BareBackslashesInATagValue) {
  for (const char* value : {R"(C:\games\round 2)", R"(North\South)", R"(D:\)"}) {
    const ReadGame game = read_game(teen_goti_kgn("*", tag("Site", value)));
    EXPECT_THAT(game.findings, IsEmpty()) << value;
    EXPECT_EQ(game.record.tag("Site"), value);
  }
}

TEST_F(SavedFile, AWordProcessorsDashesCrossesAndEllipses) {
  expect_same_games(with("-", "–"));
  expect_same_games(with("x", "×"));
  expect_same_games(with("c5xb5 4,2:", "c5xb5 2… 4,2:"));
}

TEST_F(SavedFile, NoSpaceAfterANumberOrAThrow) {
  expect_same_games(replaced(with(". ", "."), ": ", ":"));
}

TEST_F(SavedFile, ThrowsWithSpacesOrOneByOne) {
  expect_same_games(with("4,2:", "4, 2:"));
  expect_same_games(with("4,2:", "4: 2:"));
}

TEST_F(SavedFile, AnyLetterCase) {
  expect_same_games(replaced(with_in_movetext("c", "C"), "C3=DP/LC", "c3=dp/lc"));
  expect_same_games(replaced(with("[Game", "[GAME"), "[Player", "[player"));
  expect_same_games(replaced(with("Teen Goti", "TEEN GOTI"), "agreement", "Agreement"));
}

TEST_F(SavedFile, ATitleAboveAnyGame) {
  for (const std::string title : {"Round 2", "Board 1: North v South", "=====", "शीतकालीन खेल"}) {
    const std::string text = with("[Game", title + "\n[Game");
    expect_same_games(text, {Code::title, Code::title, Code::title});
    EXPECT_EQ(read_games(text).back().title, title);
  }
}

TEST_F(SavedFile, ATitleBelowAGameWithNoClosingResult) {
  expect_same_games(with("\n1-0\n", "\n\nSecond board\n"), {Code::title});
}

TEST_F(SavedFile, FormattingKeepsATitleAndJsonDoesNot) {
  const std::string text = with("[Game \"Chowka", "Second board\n[Game \"Chowka");
  EXPECT_THAT(converted(text, Format::kgn), HasSubstr("1-0\n\nSecond board\n\n[Game \"Chowka"));
  EXPECT_EQ(converted(text, Format::jsonl), converted(clean_, Format::jsonl));
}

}  // namespace
}  // namespace kavade::test
