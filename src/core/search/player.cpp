#include "search/player.hpp"

#include "rules/all_games.hpp"
#include "search/alpha_beta.hpp"
#include "search/estimate.hpp"
#include "search/expectimax.hpp"
#include "search/solver.hpp"

namespace kavade {
namespace {

class RandomPlayer final : public Player {
 public:
  SearchResult search(const State& state, const History& /*history*/, const SearchLimits& limits,
                      Random& random) override {
    const ActionList actions = allowed_actions(state, limits);
    return {{actions[random.below(actions.size())]}};
  }
};

/// Looks one move ahead, by the game's hand-written evaluation.
template <Game G>
class GreedyPlayer final : public Player {
 public:
  explicit GreedyPlayer(const G& rules) : rules_(rules) {}

  SearchResult search(const State& state, const History& /*history*/, const SearchLimits& limits,
                      Random& random) override {
    const auto& position = static_cast<const StateOf<G>&>(state).position();
    SearchResult best{.score = -1, .depth = 1};
    for (const Action action : shuffled_actions(state, limits, random)) {
      const auto next = position_after(rules_, position, action);
      const double score = (is_over(rules_, next) ? final_scores(rules_, next)
                                                  : rules_.expected_scores(next))[state.seat()];
      ++best.nodes;
      if (score <= best.score) continue;
      best.line = {action};
      best.score = score;
    }
    if (limits.report) limits.report(best);
    return best;
  }

 private:
  G rules_;
};

template <Game G>
std::unique_ptr<Player> make_searcher(const StateOf<G>& start) {
  if constexpr (G::info.has_throws) {
    return std::make_unique<Expectimax<G, NetworkOf<G>>>(start.rules(),
                                                         NetworkOf<G>(start.rules()));
  } else if constexpr (G::info.is_small) {
    return std::make_unique<Solver<G>>(start.rules());
  } else {
    return std::make_unique<AlphaBeta>(start.rules());
  }
}

}  // namespace

std::string built_in_name(Level level) {
  return "Kavade " KAVADE_VERSION " " + std::string(level_names[static_cast<size_t>(level)]);
}

std::unique_ptr<Player> make_player(Level level, const State& start) {
  if (level == Level::random) return std::make_unique<RandomPlayer>();
  std::unique_ptr<Player> player;
  visit_state(start, [&]<class G>(const StateOf<G>& state) {
    player = level == Level::greedy ? std::make_unique<GreedyPlayer<G>>(state.rules())
                                    : make_searcher(state);
  });
  return player;
}

}  // namespace kavade
