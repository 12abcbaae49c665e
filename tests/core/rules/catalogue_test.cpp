#include "tests/support/matchers.hpp"
#include "tests/support/table.hpp"

namespace kavade::test {
namespace {

TEST(Catalogue, CaseSpacesAndHyphensInANameDoNotMatter) {
  for (const char* name : {"Chowka Bara", "chowka-bara", "CHOWKABARA", " chowka - bara "}) {
    EXPECT_EQ(value_or_throw(find_game(name))->id, "chowka-bara") << name;
  }
}

TEST(Catalogue, UsualOtherNamesWork) {
  EXPECT_EQ(value_or_throw(find_game("Chowka Bhara"))->id, "chowka-bara");
  EXPECT_EQ(value_or_throw(find_game("Ashta Chamma"))->id, "chowka-bara");
  EXPECT_EQ(value_or_throw(find_game("Tin Guti"))->id, "teen-goti");
}

TEST(Catalogue, TheDefaultsNeverChange) {
  EXPECT_EQ(rules_text(*value_or_throw(make_state("singhasan", ""))), "path=24 offset=0 entry=any");
  EXPECT_EQ(rules_text(*value_or_throw(make_state("teen-goti", ""))), "centre=open");
  EXPECT_EQ(rules_text(*value_or_throw(make_state("chowka-bara", ""))), "players=2 gate=wait");
  EXPECT_EQ(rules_text(*value_or_throw(make_state("talluka", ""))), "rim=open");
}

TEST(Catalogue, AnUnknownGameOptionOrValueGetsTheNearestKnownOne) {
  EXPECT_THAT(setup_refusal("Taluuka", ""), says(Code::unknown_game, "did you mean Talluka?"));
  EXPECT_THAT(setup_refusal("teen-goti", "center=open"),
              says(Code::unknown_option, "did you mean centre?"));
  EXPECT_THAT(setup_refusal("chowka-bara", "gate=circel"),
              says(Code::bad_option_value, "did you mean gate=circle?"));
}

TEST(Catalogue, NumbersMustLieInTheirRange) {
  for (const char* rules : {"path=7", "path=61", "path=-8", "path=", "path=4294967320"}) {
    EXPECT_THAT(setup_refusal("singhasan", rules), says(Code::bad_option_value, "8 to 60"))
        << rules;
  }
  EXPECT_THAT(setup_refusal("singhasan", "path=8 offset=8"),
              says(Code::bad_option_value, "0 to 7"));
  EXPECT_THAT(setup_refusal("chowka-bara", "players=5"), says(Code::bad_option_value, "2 to 4"));
}

TEST(Catalogue, AnOptionHasOneValue) {
  EXPECT_THAT(setup_refusal("talluka", "rim=open rim=closed"),
              says(Code::bad_option_value, "two values"));
}

}  // namespace
}  // namespace kavade::test
