#include "search/engine.hpp"

#include <algorithm>
#include <utility>

#include "rules/catalogue.hpp"

namespace kavade {
namespace {

bool is_given(const GoLimits& limits) { return limits.movetime || limits.depth || limits.nodes; }

/// The node budget for analysing a whole game when no limit is given. With throws, each action
/// takes several searches.
uint64_t nodes_to_share(const GameInfo& game) {
  if (!game.has_throws) return 1'000'000;
  return game.has_pool ? 400'000 : 1'500'000;
}

class BuiltInEngine final : public Engine {
 public:
  BuiltInEngine(Level level, const GoLimits& limits, uint64_t seed,
                std::function<bool()> should_stop, TableFinder find_table)
      : level_(level),
        given_(limits),
        seed_(seed),
        should_stop_(std::move(should_stop)),
        find_table_(std::move(find_table)) {}

  std::string name() const override { return built_in_name(table_ ? Level::exact : level_); }

  void begin_game(const State& start) override {
    const std::string setting = std::string(start.game().id) + rules_text(start);
    if (setting != setting_) {
      table_ = find_table_ ? find_table_(start) : nullptr;
      player_ = table_ ? make_exact_player(table_) : make_player(level_, start);
      setting_ = setting;
    }
    random_ = Random(seed_);
    are_answers_independent_ = false;
    limits_ = limits_for(start, given_);
    nodes_to_share_ = nodes_to_share(start.game());
  }

  void budget_for_actions(size_t actions) override {
    if (!is_given(given_) && limits_.nodes)
      limits_.nodes = std::min(*limits_.nodes, nodes_to_share_ / (actions + 1) + 1);
  }

  bool make_answers_independent() override { return are_answers_independent_ = true; }

  Evaluation search(const GameInProgress& game) override { return search_within(game, limits_); }

  Evaluation search_deeper(const GameInProgress& game) override {
    constexpr uint64_t harder = 4;
    GoLimits limits = limits_;
    if (limits.nodes) limits.nodes = std::min(*limits.nodes, UINT64_MAX / harder) * harder;
    if (limits.movetime) *limits.movetime *= harder;
    if (limits.depth) ++*limits.depth;
    return search_within(game, limits);
  }

  std::optional<ExpectedScores> exact_scores(const State& state) const override {
    return table_ ? std::optional(table_->expected_scores(state)) : std::nullopt;
  }

 private:
  Evaluation search_within(const GameInProgress& game, const GoLimits& go) {
    assert(player_ != nullptr);
    const State& state = game.state();
    SearchLimits limits = go.for_search(state.seat(), Clock::now());
    limits.should_stop = should_stop_;
    // The order of the root moves is all that one search could hand on to the next.
    if (are_answers_independent_) random_ = Random(seed_);
    SearchResult searched = player_->search(state, game.history(), limits, random_);
    // A short search ends before it polls, so poll once here.
    if (should_stop_) should_stop_();
    if (!searched.expected_scores && searched.score)
      searched.expected_scores = scores_from_movers_score(state, *searched.score);
    return {std::move(searched.line), searched.expected_scores, searched.proven};
  }

  Level level_;
  GoLimits given_;
  GoLimits limits_;
  uint64_t nodes_to_share_ = 0;
  uint64_t seed_;
  std::function<bool()> should_stop_;
  TableFinder find_table_;
  Random random_{0};
  bool are_answers_independent_ = false;
  std::string setting_;
  TablePtr table_;
  std::unique_ptr<Player> player_;
};

}  // namespace

GoLimits limits_for(const State& state, const GoLimits& given) {
  if (is_given(given)) return given;
  // A position with a throw owed takes about ten searches, so each gets fewer nodes.
  return {.nodes = state.game().has_throws ? 10'000 : 300'000};
}

ExpectedScores scores_from_movers_score(const State& state, double movers_score) {
  ExpectedScores scores{};
  std::fill_n(scores.begin(), state.seats(),
              (state.seats() / 2.0 - movers_score) / (state.seats() - 1));
  scores[state.seat()] = movers_score;
  return scores;
}

std::unique_ptr<Engine> built_in_engine(Level level, const GoLimits& limits, uint64_t seed,
                                        std::function<bool()> should_stop, TableFinder find_table) {
  return std::make_unique<BuiltInEngine>(level, limits, seed, std::move(should_stop),
                                         std::move(find_table));
}

}  // namespace kavade
