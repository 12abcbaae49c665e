#include "search/exact/exact_table.hpp"

#include <fmt/format.h>

#include "rules/catalogue.hpp"
#include "rules/state_of.hpp"
#include "search/budget.hpp"

namespace kavade {
namespace {

class ExactPlayer final : public Player {
 public:
  explicit ExactPlayer(TablePtr table) : table_(std::move(table)) {}

  SearchResult search(const State& state, const History& /*history*/, const SearchLimits& limits,
                      Random& random) override {
    const auto score_after = [&](Action action) {
      const StatePtr next = state.after(action);
      // A win now comes before one that is only certain.
      return std::pair(table_->expected_scores(*next)[state.seat()], next->is_over());
    };
    const ActionList actions = shuffled_actions(state, limits, random);
    const Action best = std::ranges::max(actions, {}, score_after);
    SearchResult searched{.line = {best},
                          .score = score_after(best).first,
                          .depth = 1,
                          .nodes = actions.size(),
                          .proven = true};
    if (limits.report) limits.report(searched);
    return searched;
  }

 private:
  TablePtr table_;
};

}  // namespace

bool can_have_table(const State& state) { return &state.game() == &Singhasan::info; }

std::string solve_command_for(const State& state) {
  return fmt::format("kavade solve --game {} --rules \"{}\"", state.game().id, rules_text(state));
}

ExpectedScores ExactTable::expected_scores(const Singhasan::Position& position) const {
  const Singhasan& rules = layout_.rules();
  const int seat = position.turn.seat;
  if (position.turn.ended) return final_scores(rules, position);
  if (position.turn.owed > 0)
    return scores_for_mover(seat, slots_[layout_.slot_of(position)] / double{whole});
  double best = 0;
  for (const Action action : legal_actions(rules, position))
    best = std::max(best, expected_scores(position_after(rules, position, action))[seat]);
  return scores_for_mover(seat, best);
}

ExpectedScores ExactTable::expected_scores(const State& state) const {
  assert(can_have_table(state));
  return expected_scores(static_cast<const StateOf<Singhasan>&>(state).position());
}

std::unique_ptr<Player> make_exact_player(TablePtr table) {
  return std::make_unique<ExactPlayer>(std::move(table));
}

}  // namespace kavade
