#include "tests/support/data.hpp"
#include "tests/support/matchers.hpp"

namespace kavade::test {
namespace {

TEST(ModelRecords, LegalGamesHaveNoFindingsAndEndAsListed) {
  const auto games = read_games(data_file("records/legal.kgn"));
  const auto endings = json_lines(data_file("records/legal.jsonl"));
  ASSERT_EQ(endings.size(), 42U);
  ASSERT_EQ(games.size(), endings.size());
  for (size_t i = 0; i < games.size(); ++i) {
    const Ruling& ruling = games[i].ruling;
    ASSERT_THAT(games[i].findings, IsEmpty()) << endings[i];
    const nlohmann::json termination = name_of(ruling.termination);
    const nlohmann::json ending{
        {"number", games[i].number},
        {"result", result_text(ruling.result)},
        {"termination", ruling.termination == Termination::none ? nullptr : termination},
        {"position", ruling.position->text()}};
    EXPECT_EQ(ending.dump(), endings[i].dump());
    EXPECT_FALSE(ruling.finds_fault()) << endings[i];
  }
}

TEST(ModelRecords, LegalGamesAreCanonical) {
  const std::string text = data_file("records/legal.kgn");
  EXPECT_EQ(trim(converted(text, Format::kgn)), trim(text));
}

TEST(ModelRecords, EachIllegalGameHasOneErrorAtItsListedPlace) {
  const auto games = read_games(data_file("records/illegal.kgn"));
  const auto faults = json_lines(data_file("records/illegal.jsonl"));
  ASSERT_EQ(faults.size(), 42U);
  ASSERT_EQ(games.size(), faults.size());
  for (size_t i = 0; i < games.size(); ++i) {
    const ReadGame& game = games[i];
    ASSERT_EQ(game.findings.size(), 1U) << faults[i];
    ASSERT_TRUE(game.ruling.readable) << faults[i];
    const nlohmann::json fault{{"number", game.number},
                               {"line", game.findings[0].line},
                               {"column", game.findings[0].column},
                               {"seat", game.ruling.offender.value_or(-1) + 1},
                               {"position", game.ruling.position->text()}};
    EXPECT_EQ(fault.dump(), faults[i].dump());
    EXPECT_FALSE(game.is_valid_game) << faults[i];
  }
}

TEST(ModelRecords, AnnotatedGamesHaveNoFindings) {
  std::vector<std::string> results;
  for (const ReadGame& game : read_games(data_file("records/annotated.kgn"))) {
    EXPECT_THAT(game.findings, IsEmpty()) << game.number;
    results.push_back(result_text(game.ruling.result));
  }
  EXPECT_THAT(results, ElementsAre("*", "1-0", "*", "1-0", "0-1"));
}

TEST(ModelRecords, FindingsAreTheSameWhenNoTreeIsBuilt) {
  const std::string text = data_file("records/illegal.kgn") + data_file("records/annotated.kgn");
  EXPECT_EQ(findings_in(text, {.detail = Detail::findings}), findings_in(text));
}

}  // namespace
}  // namespace kavade::test
