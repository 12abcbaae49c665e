#include "study/guessing.hpp"

#include <algorithm>
#include <set>

namespace kavade {
namespace {

/// A depth-first search for one of the goals, by the moves of the seat that is to play.
bool can_reach(const State& state, std::span<const std::string> goals,
               std::set<std::string>& seen) {
  if (goals.empty()) return false;
  return std::ranges::any_of(state.moves(), [&](Action move) {
    const StatePtr after = state.after(move);
    const std::string position = after->text();
    return position == goals.front() ||
           (after->seat() == state.seat() && seen.insert(position).second &&
            can_reach(*after, goals.subspan(1), seen));
  });
}

}  // namespace

GuessVerdict judge_guess(const StepTree& tree, size_t step, std::span<const Action> guess) {
  // A longer run of moves would take too long to search, and has about one chance in a thousand.
  constexpr size_t longest_play = 6;
  const StatePtr state = tree.view(step).state->clone();
  const int seat = state->seat();
  std::vector<std::string> goals;
  std::vector<size_t> steps;
  for (size_t next = tree[step].next;
       next != 0 && tree[next].seat == seat && tree[next].node->action.is_move() &&
       goals.size() < longest_play;
       next = tree[next].next) {
    goals.push_back(tree.view(next).state->text());
    steps.push_back(next);
  }
  if (guess.empty() || guess.size() > goals.size()) return {};
  for (const Action action : guess) state->apply(action);
  if (state->text() == goals[guess.size() - 1]) return {steps[guess.size() - 1]};
  std::set<std::string> seen;
  return {std::nullopt,
          state->seat() == seat && can_reach(*state, std::span(goals).subspan(guess.size()), seen)};
}

}  // namespace kavade
