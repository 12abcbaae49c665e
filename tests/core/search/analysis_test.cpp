#include "search/analysis.hpp"

#include "notation/kgn_writer.hpp"
#include "tests/support/matchers.hpp"
#include "tests/support/records.hpp"

namespace kavade::test {
namespace {

/// An outside engine: it likes the first legal move, and gives Green 0.9 while a1 is Green's.
class CornerLover final : public Adviser {
 public:
  std::string name() const override { return "Corner"; }
  void begin_game(const State& /*start*/) override {}
  Advice advise(const GameFeed& game) override {
    const double green = game.state().text()[8] == 'g' ? 0.9 : 0.5;
    return {{game.state().actions()[0]}, Outlook{green, 1 - green}};
  }
};

std::string analysed(const std::string& text, Accounts* accounts = nullptr) {
  ReadGame game = read_game(text);
  CornerLover adviser;
  const Accounts found = analyse(game.record, adviser, [](size_t /*done*/) {});
  if (accounts != nullptr) *accounts = found;
  return kgn_text(game.record);
}

TEST(Analysis, ChargesAMoveWithWhatItLosesBesideTheBest) {
  Accounts accounts;
  EXPECT_THAT(analysed(teen_goti_kgn("b2"), &accounts),
              AllOf(HasSubstr("b2??"), HasSubstr("[%loss 0.40]"), HasSubstr("(1. a1")));
  EXPECT_DOUBLE_EQ(accounts[0].lost_by_choices, 0.4);
  EXPECT_THAT(analysed(teen_goti_kgn("a1")), Not(HasSubstr("?")));
}

TEST(Analysis, ASecondRunChangesNothing) {
  const std::string once = analysed(teen_goti_kgn("{mine} b2 {[%eval 0.2]} c3! (a2)"));
  EXPECT_EQ(analysed(once), once);
  EXPECT_THAT(once, AllOf(HasSubstr("{[%eval 0.2]}"), HasSubstr("c3!"), HasSubstr("{mine}")));
}

}  // namespace
}  // namespace kavade::test
