#include "record/date.hpp"

#include "tests/support/matchers.hpp"
#include "tests/support/records.hpp"

namespace kavade::test {
namespace {

TEST(Dates, AnUnambiguousSpellingIsUnderstood) {
  for (const char* date :
       {"2026-12-25", "2026.12.25", "2026/12/25", "25/12/2026", "12/25/2026", "25.12.2026",
        "25-12-2026", "25 December 2026", "Dec 25, 2026", "Friday, 25th of DECEMBER 2026",
        "25-Dec-26", "20261225", "2026–12–25"}) {
    const ReadGame game = read_game(teen_goti_kgn("*", tag("Date", date)));
    EXPECT_THAT(game.findings, IsEmpty()) << date;
    EXPECT_EQ(game.record.tag("Date"), "2026-12-25") << date;
  }
}

TEST(Dates, ADateWithTwoReadingsOrNoneIsKeptWithAWarning) {
  for (const char* date : {"03/04/2026", "2026-02-29", "15 Aug 98"}) {
    const ReadGame game = read_game(teen_goti_kgn("*", tag("Date", date)));
    EXPECT_THAT(game.findings, only_says(Code::unclear_date, date));
    EXPECT_EQ(game.record.tag("Date"), date);
  }
}

TEST(Dates, OtherTextIsFree) {
  for (const char* date : {"Winter 2026", "????.??.??", "2026-12"}) {
    const ReadGame game = read_game(teen_goti_kgn("*", tag("Date", date)));
    EXPECT_THAT(game.findings, IsEmpty()) << date;
    EXPECT_EQ(game.record.tag("Date"), date);
  }
}

TEST(Dates, SeveralDaysWithNoYearAreKeptAsTyped) {
  for (const char* days : {"Dec 13-14", "Dec 13 – 14", "Dec 13/14", "Dec 13, 14", "Dec 30-02",
                           "12-13/12", "13-14 Dec"}) {
    EXPECT_EQ(canonical_date(days), days);
    EXPECT_FALSE(read_date(days).is_date) << days;
  }
  for (const char* day : {"Dec-13-26", "13-Dec-26", "Dec 13, 26", "Dec 13-2026"})
    EXPECT_EQ(canonical_date(day), "2026-12-13");
}

}  // namespace
}  // namespace kavade::test
