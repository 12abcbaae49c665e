#include "tests/support/data.hpp"
#include "tests/support/matchers.hpp"
#include "tests/support/table.hpp"

namespace kavade::test {
namespace {

StatePtr state_in_vector(const nlohmann::json& vector) {
  return value_or_throw(make_state(vector.at("game").get<std::string>(),
                                   vector.at("rules").get<std::string>(),
                                   vector.at("position").get<std::string>()));
}

std::vector<nlohmann::json> vectors_of(const std::string& kind) {
  return json_lines(data_file("vectors/" + kind + ".jsonl") +
                    data_file("vectors/house-" + kind + ".jsonl") +
                    data_file("vectors/family-" + kind + ".jsonl"));
}

TEST(Vectors, PerftCountsAgree) {
  const auto vectors = vectors_of("perft");
  ASSERT_EQ(vectors.size(), 28U + 20U + 22U);
  for (const auto& vector : vectors) {
    const StatePtr state = state_in_vector(vector);
    int depth = 0;
    for (const auto& count : vector.at("counts")) {
      EXPECT_EQ(state->perft(++depth), count.get<uint64_t>()) << vector << " at depth " << depth;
    }
  }
}

TEST(Vectors, PositionsHaveTheirResultsActionsAndSuccessors) {
  const auto vectors = vectors_of("positions");
  ASSERT_EQ(vectors.size(), 998U + 394U + 424U);
  for (const auto& vector : vectors) {
    const StatePtr state = state_in_vector(vector);
    EXPECT_EQ(state->text(), vector.at("position").get<std::string>());
    EXPECT_EQ(result_text(state->result()), vector.at("result").get<std::string>()) << vector;
    EXPECT_EQ(state->actions().size(), vector.at("actions").size()) << vector;
    for (const Action action : state->actions()) {
      const std::string text = state->action_text(action);
      EXPECT_EQ(state->after(action)->text(), vector.at("actions").value(text, "unlisted"))
          << text << " in " << vector;
      EXPECT_TRUE(state->check_action(text).is_legal()) << text << " in " << vector;
    }
  }
}

}  // namespace
}  // namespace kavade::test
