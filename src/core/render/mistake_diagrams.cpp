#include "render/mistake_diagrams.hpp"

#include <algorithm>

#include "analysis/evaluator.hpp"
#include "record/embedded.hpp"

namespace kavade {
namespace {

bool has_serious_mark(const Node& node) {
  return std::ranges::any_of(node.notes().marks, [](int mark) {
    return mark == mistakes[1].mark || mark == mistakes[2].mark;
  });
}

/// It is empty if the author has deleted the better line.
std::vector<Action> better_play(const StepTree& tree, size_t step, const State& before) {
  size_t side = tree[step].alternative;
  while (side != 0 && !tree.is_better(side)) side = tree[side].alternative;
  std::vector<Action> line;
  for (; side != 0; side = tree[side].next) line.push_back(tree[side].node->action);
  return first_play_of(before, line);
}

}  // namespace

std::map<size_t, MistakeDiagram> mistake_diagrams(const Record& record, const StepTree& tree) {
  constexpr size_t most = 6;
  std::vector<std::pair<double, size_t>> costs;
  for (size_t step = 1; step <= tree.main_line_end(); ++step) {
    const Node& node = *tree[step].node;
    if (!node.action.is_move() || !has_serious_mark(node)) continue;
    if (const auto loss = loss_in(node.notes().comments)) costs.emplace_back(-*loss, step);
  }
  std::ranges::sort(costs);
  std::map<size_t, MistakeDiagram> diagrams;
  for (const auto& [cost, step] : costs) {
    if (diagrams.size() == most) break;
    const StatePtr before = tree.view(step - 1).state->clone();
    std::vector<Action> played = play_at(*before, record.main, step - 1);
    if (!played.empty()) diagrams[step] = {std::move(played), better_play(tree, step, *before)};
  }
  return diagrams;
}

}  // namespace kavade
