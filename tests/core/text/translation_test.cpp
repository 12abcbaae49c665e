#include "text/translation.hpp"

#include <gtest/gtest.h>

namespace kavade {
namespace {

class Translation : public testing::Test {
 protected:
  ~Translation() override { set_language(Language::english); }
};

TEST_F(Translation, FillsInOnlyItsOwnArguments) {
  EXPECT_EQ(tr("{a} {} {c} {{b}} {", {{"a", "{b}"}, {"b", -2}}), "{b} {} {c} {-2} {");
  EXPECT_EQ(trn("a game", "{count} games", 0) + trn(", a game", "", 1), "0 games, a game");
}

TEST_F(Translation, LooksUpTheCatalogueAndFallsBackOnEnglish) {
  set_language(Language::hindi);
  EXPECT_EQ(list_with_and({"A", "B", "C"}), "A, B और C");
  EXPECT_EQ(tr("no catalogue has {this}", {{"this", 1}}), "no catalogue has 1");
  EXPECT_EQ(tr(""), "");
  const InEnglish english;
  EXPECT_EQ(list_with_and({"A", "B"}), "A and B");
}

TEST_F(Translation, ThePseudoLanguageLeavesOnlyArguments) {
  set_language(Language::pseudo);
  EXPECT_EQ(tr("Az {name}.", {{"name", "North"}}), "Ащ North.");
}

}  // namespace
}  // namespace kavade
