#include "analysis/stretches.hpp"

#include "analysis/evaluator.hpp"

namespace kavade {

std::vector<Stretch> stretches_of(const Line& line, const State& start) {
  std::vector<Stretch> stretches;
  const StatePtr state = start.clone();
  TurnCount count;
  size_t play_end = 0;
  for (size_t at = 0; at < line.size(); ++at) {
    if (at == play_end) stretches.push_back({at, at, count});
    if (at >= play_end) {
      if (const size_t moves = play_at(*state, line, at).size(); moves > 0) play_end = at + moves;
    }
    stretches.back().end = at + 1;
    const int seat = state->seat();
    state->apply(line[at].action);
    count.advance(line[at].action, seat, state->seat());
  }
  return stretches;
}

std::optional<size_t> StretchDealer::take(std::optional<size_t> wanted) {
  if (wanted && *wanted < is_taken_.size() && !is_taken_[*wanted].exchange(true)) return wanted;
  while (const std::optional<size_t> middle = middle_of_longest_free_run()) {
    if (!is_taken_[*middle].exchange(true)) return middle;
  }
  return std::nullopt;
}

std::optional<size_t> StretchDealer::middle_of_longest_free_run() const {
  std::optional<size_t> middle;
  size_t longest = 0;
  for (size_t at = 0, run = 0; at < is_taken_.size(); ++at) {
    run = is_taken_[at] ? 0 : run + 1;
    if (run <= longest) continue;
    longest = run;
    middle = at - (run - 1) / 2;
  }
  return middle;
}

}  // namespace kavade
