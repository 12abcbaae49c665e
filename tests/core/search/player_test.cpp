#include "search/player.hpp"

#include <gtest/gtest.h>

#include "rules/catalogue.hpp"
#include "system/failure.hpp"

namespace kavade {
namespace {

SearchResult insight_into(const State& state, const SearchLimits& limits,
                          Level level = Level::search) {
  Random random(1);
  return make_player(level, state)->search(state, History(state), limits, random);
}

/// The value for the mover within `depth` plies, by trying everything; 0 if it is not decided.
int forced_value(const State& state, int depth) {
  if (const auto result = state.result()) return result->half_points[state.seat()] - 1;
  if (depth == 0) return 0;
  int best = -1;
  for (const Action action : state.actions())
    best = std::max(best, -forced_value(*state.after(action), depth - 1));
  return best;
}

TEST(Solver, KnowsTheValueOfEachTeenGotiOpening) {
  const SearchResult start = insight_into(*value_or_throw(make_state("teen-goti", "")), {});
  EXPECT_EQ(start.score, 1);
  EXPECT_EQ(start.depth, 9);
  EXPECT_EQ(value_or_throw(make_state("teen-goti", ""))->action_text(start.line[0]), "b2");
  EXPECT_EQ(insight_into(*value_or_throw(make_state("teen-goti", "", ".../.../g.. 2")), {}).score,
            0.5);
  EXPECT_EQ(insight_into(*value_or_throw(make_state("teen-goti", "", ".../.../.g. 2")), {}).score,
            1);
  EXPECT_EQ(insight_into(*value_or_throw(make_state("teen-goti", "centre=barred")), {}).score, 0.5);
}

TEST(AlphaBeta, FindsShortWinsAndProvesNothingFalse) {
  Random random(5);
  const StatePtr start = value_or_throw(make_state("talluka", ""));
  const auto player = make_player(Level::search, *start);
  int proofs = 0;
  StatePtr state = start->clone();
  for (int position = 0; position < 120; ++position) {
    const ActionList actions = state->actions();
    state->apply(actions[random.below(actions.size())]);
    if (state->is_over()) state = start->clone();
    const SearchResult searched = player->search(*state, History(*state), {.depth = 3}, random);
    ASSERT_TRUE(searched.proven || forced_value(*state, 3) == 0) << state->text();
    // Threats are followed past the depth, and a proof's line runs to its end.
    const auto plies = static_cast<int>(searched.line.size());
    if (!searched.proven || plies > 5) continue;
    ++proofs;
    const int value = searched.score == 1 ? 1 : -1;
    EXPECT_EQ(forced_value(*state, plies), value) << state->text();
    EXPECT_EQ(-forced_value(*state->after(searched.line[0]), plies - 1), value) << state->text();
  }
  EXPECT_GT(proofs, 10);
}

TEST(Expectimax, ProvesAWinOnlyWhenNoThrowCanSpoilIt) {
  const SearchResult certain =
      insight_into(*value_or_throw(make_state("singhasan", "", "23=LS,E=LP/LC 1 2")), {.depth = 3});
  EXPECT_TRUE(certain.proven);
  EXPECT_EQ(certain.score, 1);
  const SearchResult likely =
      insight_into(*value_or_throw(make_state("singhasan", "", "21=LS,E=LP/LC 1 2")), {.depth = 4});
  EXPECT_FALSE(likely.proven);
  EXPECT_GT(likely.score, 0.8);
  EXPECT_LT(likely.score, 1);
}

TEST(Search, KeepsToItsNodesAndAlwaysHasAMove) {
  for (const auto& state :
       {value_or_throw(make_state("talluka", "")),
        value_or_throw(make_state("chowka-bara", "", "c1,d1,e1,e2/c5,c5,c5,c5 1 1,4,4,8,8 1 -"))}) {
    EXPECT_LE(insight_into(*state, {.nodes = 2000}).nodes, 2000);
    EXPECT_FALSE(insight_into(*state, {.nodes = 1, .deadline = Clock::now()}).line.empty());
  }
}

TEST(Greedy, WinsBlocksAndCaptures) {
  const auto choice = [](const StatePtr& state) {
    return state->action_text(insight_into(*state, {}, Level::greedy).line[0]);
  };
  EXPECT_EQ(choice(value_or_throw(make_state("teen-goti", "", "gg./rr./... 1"))), "c3");
  EXPECT_EQ(choice(value_or_throw(make_state("teen-goti", "", "gg./r../... 2"))), "c3");
  EXPECT_EQ(
      choice(value_or_throw(make_state("chowka-bara", "", "c1,c1,c1,e4/c5,c5,c5,e1 1 2 - -"))),
      "c1xe1");
}

}  // namespace
}  // namespace kavade
