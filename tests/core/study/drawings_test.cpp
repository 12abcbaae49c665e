#include "study/drawings.hpp"

#include "record/embedded.hpp"
#include "tests/support/matchers.hpp"
#include "tests/support/records.hpp"

namespace kavade::test {
namespace {

class AuthorsDrawings : public testing::Test {
 protected:
  Drawings in(const std::string& comment) const { return Drawings::in({comment}, *state); }
  std::vector<std::string> said(const std::string& comment) const {
    return in(comment).descriptions(*state);
  }

  std::shared_ptr<const State> state = read_game(chowka_bara_kgn("")).record.start;
};

TEST_F(AuthorsDrawings, AreReadAsLichessWritesThem) {
  EXPECT_THAT(said("See [%csl Rb2,Yc3][%cal Gc1e1, bA1-A2] and [%cal Gc1e1]."),
              ElementsAre("a green arrow from c1 to e1", "a blue arrow from a1 to a2",
                          "b2 is marked in red", "c3 is marked in yellow"));
}

TEST_F(AuthorsDrawings, AFaultyWordIsNamedAndSpoilsNoOther) {
  const Drawings found = in("[%cal Xc1e1,Gc1,Gc1f9,G,Ra1a2] [%csl Ga1a2]");
  EXPECT_EQ(found.items.size(), 1U);
  EXPECT_THAT(found.complaint(), StartsWith("\"Xc1e1,Gc1,Gc1f9,G,Ga1a2\" cannot be drawn"));
  EXPECT_EQ(in("[%cal ] [%csl Ga1").complaint(), "");
}

TEST_F(AuthorsDrawings, NumberedSquaresNeedAHyphenOnlyWhereTheyAreUnclear) {
  state = read_game(singhasan_kgn("")).record.start;
  EXPECT_THAT(said("[%cal G47,R11-2,BStart3]"),
              ElementsAre("a green arrow from 4 to 7", "a red arrow from 11 to 2",
                          "a blue arrow from Start to 3"));
  EXPECT_THAT(in("[%cal G112]").unread, ElementsAre("G112"));
  EXPECT_EQ(in("[%cal G47] [%csl rend]").commands(*state), "[%csl REnd] [%cal G4-7]");
}

TEST(CommentCommands, AreToldFromTheAuthorsWords) {
  const std::string comment = "Look [#] here [%csl Rb2] [%eval 0.5] [sic]";
  EXPECT_EQ(without_commands(comment), "Look here [sic]");
  EXPECT_EQ(commands_of(comment), "[#] [%csl Rb2] [%eval 0.5]");
}

}  // namespace
}  // namespace kavade::test
