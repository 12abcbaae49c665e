#include "analysis/analysis.hpp"

#include "notation/kgn/kgn_writer.hpp"
#include "tests/support/corner_engine.hpp"
#include "tests/support/matchers.hpp"
#include "tests/support/records.hpp"

namespace kavade::test {
namespace {

std::string analysed(const std::string& text, AnalysisSummary* summary = nullptr) {
  ReadGame game = read_game(text);
  CornerEngine engine;
  const AnalysisSummary found = analyse(game.record, engine, ignore_progress);
  if (summary != nullptr) *summary = found;
  return kgn_text(game.record);
}

TEST(Analysis, ChargesAMoveWithWhatItLosesBesideTheBest) {
  AnalysisSummary summary;
  EXPECT_THAT(analysed(teen_goti_kgn("b2"), &summary),
              AllOf(HasSubstr("b2??"), HasSubstr("[%loss 0.40]"), HasSubstr("(1. a1")));
  EXPECT_DOUBLE_EQ(summary.seats[0].lost_by_choices, 0.4);
  EXPECT_THAT(analysed(teen_goti_kgn("a1")), Not(HasSubstr("?")));
}

TEST(Analysis, AddsNoSignBesideAnAuthors) {
  EXPECT_THAT(analysed(teen_goti_kgn("b2!")),
              AllOf(HasSubstr("b2!\n{"), HasSubstr("[%loss 0.40]}"), HasSubstr("(1. a1")));
  EXPECT_THAT(analysed(teen_goti_kgn("b2 $14")), HasSubstr("b2 $14 $4\n{"));
}

TEST(Analysis, ScoresTheStartAndJudgesVariations) {
  const std::string text = analysed(teen_goti_kgn("a1 (b2 c3)"));
  EXPECT_THAT(text, AllOf(HasSubstr("{[%eval 0.5] [%analysis Corner]}"), HasSubstr("(1. b2??"),
                          Not(HasSubstr("[%better"))));
  EXPECT_EQ(analysed(text), text);
}

TEST(Analysis, AMarkNeedsASecondOpinion) {
  class Wavering final : public Engine {
   public:
    std::string name() const override { return "Wavering"; }
    void begin_game(const State& /*start*/) override {}
    Evaluation search(const GameInProgress& game) override { return CornerEngine().search(game); }
    Evaluation search_deeper(const GameInProgress& game) override {
      return {{game.state().actions()[0]}, ExpectedScores{0.5, 0.5}};
    }
  } engine;
  ReadGame game = read_game(teen_goti_kgn("b2"));
  analyse(game.record, engine, ignore_progress);
  EXPECT_THAT(kgn_text(game.record), Not(HasSubstr("?")));
}

TEST(Analysis, ASecondRunChangesNothing) {
  const std::string once = analysed(teen_goti_kgn("{mine} b2 {[%eval 0.2]} c3! (a2)"));
  EXPECT_EQ(analysed(once), once);
  EXPECT_THAT(once, AllOf(HasSubstr("{[%eval 0.2]}"), HasSubstr("c3!"), HasSubstr("{mine}")));
}

}  // namespace
}  // namespace kavade::test
