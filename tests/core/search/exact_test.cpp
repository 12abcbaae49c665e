#include <gtest/gtest.h>

#include "rules/state_of.hpp"
#include "search/budget.hpp"
#include "search/exact/exact_table.hpp"
#include "search/exact/value_iteration.hpp"

namespace kavade {
namespace {

std::vector<ExactTable::Slot> solved_slots(const TableLayout& layout, bool backwards) {
  std::vector<float> leads(layout.slots());
  const auto run = [&](size_t count, const std::function<void(size_t)>& work) {
    for (size_t task = 0; task < count; ++task) work(backwards ? count - 1 - task : task);
  };
  solve_singhasan(layout, leads, run, [](const SweepProgress& /*progress*/) {});
  std::vector<ExactTable::Slot> slots(leads.size());
  std::ranges::transform(leads, slots.begin(), ExactTable::slot_for);
  return slots;
}

Options board(int path, int offset, int entry) {
  return Options(Singhasan::options).with("path", path).with("offset", offset).with("entry", entry);
}

class ExactValues : public testing::TestWithParam<Options> {};

TEST_P(ExactValues, AreTheMeanOfTheirBestSuccessorsUnderTheRules) {
  const Singhasan rules(GetParam());
  const TableLayout layout(rules);
  const std::vector<ExactTable::Slot> slots = solved_slots(layout, false);
  const ExactTable table(layout, slots, nullptr);
  const Shells shells = Singhasan::shells();
  Random random(1);
  Singhasan::Position position;
  for (int step = 0; step < 40'000; ++step) {
    if (position.turn.owed > 0) {
      double mean = 0;
      for (const int thrown : shells.values()) {
        mean += shells.chance_of(thrown) *
                table.expected_scores(position_after(rules, position, Action::throwing(thrown)))[0];
      }
      ASSERT_NEAR(table.expected_scores(position)[0], mean, 3e-5)
          << StateOf<Singhasan>(GetParam()).at(position).text();
    }
    const ActionList actions = legal_actions(rules, position);
    apply_action(rules, position, actions[random.below(actions.size())]);
    if (position.turn.ended) position = {};
  }
}

INSTANTIATE_TEST_SUITE_P(SmallBoards, ExactValues,
                         testing::Values(board(8, 0, 1), board(8, 1, 0), board(9, 5, 1)));

TEST(ValueIteration, DoesNotDependOnTheOrderOfItsTasks) {
  const TableLayout layout{Singhasan(board(8, 0, 0))};
  EXPECT_TRUE(solved_slots(layout, false) == solved_slots(layout, true));
}

}  // namespace
}  // namespace kavade
