#include "search/go_limits.hpp"

#include <algorithm>

#include "text/words.hpp"

namespace kavade {
namespace {

/// Calls `visit(name, limit)` for each, in the order in which they are written.
template <class Limits, class Visit>
void for_each_limit(Limits& limits, Visit visit) {
  constexpr std::array<std::string_view, max_seats> times{"p1time", "p2time", "p3time", "p4time"};
  constexpr std::array<std::string_view, max_seats> increments{"p1inc", "p2inc", "p3inc", "p4inc"};
  for (int seat = 0; seat < max_seats; ++seat) visit(times[seat], limits.time[seat]);
  for (int seat = 0; seat < max_seats; ++seat) visit(increments[seat], limits.increment[seat]);
  visit("movetime", limits.movetime);
  visit("depth", limits.depth);
  visit("nodes", limits.nodes);
}

/// How long to think, less a margin for communication. Returns none if the search has no time
/// limit.
std::optional<Clock::duration> thinking_time(const GoLimits& go, int seat) {
  constexpr double longest = 1e9;
  const auto given = [](std::optional<uint64_t> time) {
    return static_cast<double>(time.value_or(0));
  };
  double allowed = 1000;
  if (go.movetime) {
    allowed = given(go.movetime) - std::min(given(go.movetime) / 10, 20.0);
  } else if (go.time[seat]) {
    allowed = std::min(given(go.time[seat]) / 30 + given(go.increment[seat]) * 0.7,
                       given(go.time[seat]) / 3 - 2);
  } else if (go.depth || go.nodes || go.infinite) {
    return std::nullopt;
  }
  return std::chrono::microseconds(static_cast<int64_t>(1000 * std::clamp(allowed, 0.0, longest)));
}

}  // namespace

GoLimits GoLimits::parse(std::string_view words) {
  GoLimits limits;
  for (auto word = take_word(words); !word.empty(); word = take_word(words)) {
    limits.infinite |= word == "infinite";
    for_each_limit(limits, [&](std::string_view name, std::optional<uint64_t>& limit) {
      // A clock that has run below zero has no time left.
      if (word == name) limit = parse_unsigned(take_word(words)).value_or(0);
    });
  }
  return limits;
}

std::vector<Action> search_moves_in(std::string_view words, const State& state) {
  std::vector<Action> moves;
  words.remove_prefix(std::min(words.find("searchmoves"), words.size()));
  for (auto word = take_word(words); !word.empty(); word = take_word(words)) {
    const CheckedAction verdict = state.check_action(word);
    if (verdict.is_legal() && std::ranges::count(moves, verdict.action) == 0)
      moves.push_back(verdict.action);
  }
  return moves;
}

void GoLimits::write(std::string& out) const {
  for_each_limit(*this, [&](std::string_view name, const std::optional<uint64_t>& limit) {
    if (!limit) return;
    out.append(" ").append(name).append(" ");
    append_number(out, *limit);
  });
}

SearchLimits GoLimits::for_search(int seat, Clock::time_point now) const {
  SearchLimits limits;
  if (depth) limits.depth = static_cast<int>(std::min<uint64_t>(*depth, SearchLimits::deepest));
  if (nodes) limits.nodes = *nodes;
  if (const auto allowed = thinking_time(*this, seat)) limits.deadline = now + *allowed;
  return limits;
}

}  // namespace kavade
