#include "search/adviser.hpp"

#include <algorithm>
#include <utility>

#include "rules/catalogue.hpp"

namespace kavade {
namespace {

bool is_given(const GoLimits& limits) { return limits.movetime || limits.depth || limits.nodes; }

/// What a whole game gets with no limit given. With throws, each action takes several questions.
uint64_t nodes_to_share(const GameInfo& game) {
  if (!game.has_throws) return 1'000'000;
  return game.has_pool ? 400'000 : 1'500'000;
}

class BuiltInAdviser final : public Adviser {
 public:
  BuiltInAdviser(Level level, const GoLimits& limits, uint64_t seed,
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
    limits_ = limits_for(start, given_);
    nodes_to_share_ = nodes_to_share(start.game());
  }

  void pace_for(size_t actions) override {
    if (!is_given(given_) && limits_.nodes)
      limits_.nodes = std::min(*limits_.nodes, nodes_to_share_ / (actions + 1) + 1);
  }

  Advice advise(const GameFeed& game) override { return advise_within(game, limits_); }

  Advice advise_harder(const GameFeed& game) override {
    constexpr uint64_t harder = 4;
    GoLimits limits = limits_;
    if (limits.nodes) limits.nodes = std::min(*limits.nodes, UINT64_MAX / harder) * harder;
    if (limits.movetime) *limits.movetime *= harder;
    if (limits.depth) ++*limits.depth;
    return advise_within(game, limits);
  }

  std::optional<Outlook> exact_outlook(const State& state) const override {
    return table_ ? std::optional(table_->outlook(state)) : std::nullopt;
  }

 private:
  Advice advise_within(const GameFeed& game, const GoLimits& go) {
    const State& state = game.state();
    SearchLimits limits = go.for_search(state.seat(), Clock::now());
    limits.should_stop = should_stop_;
    Insight insight = player_->think(state, game.history(), limits, random_);
    // A short search never asks.
    if (should_stop_) should_stop_();
    if (!insight.outlook && insight.score) insight.outlook = outlook_from(state, *insight.score);
    return {std::move(insight.line), insight.outlook, insight.proven};
  }

  Level level_;
  GoLimits given_;
  GoLimits limits_;
  uint64_t nodes_to_share_ = 0;
  uint64_t seed_;
  std::function<bool()> should_stop_;
  TableFinder find_table_;
  Random random_{0};
  std::string setting_;
  TablePtr table_;
  std::unique_ptr<Player> player_;
};

}  // namespace

GoLimits limits_for(const State& state, const GoLimits& given) {
  if (is_given(given)) return given;
  // A position with a throw owed takes about ten questions, so each gets less.
  return {.nodes = state.game().has_throws ? 10'000 : 300'000};
}

Outlook outlook_from(const State& state, double movers_score) {
  Outlook outlook{};
  for (int seat = 0; seat < state.seats(); ++seat) {
    outlook[seat] = seat == state.seat()
                        ? movers_score
                        : (state.seats() / 2.0 - movers_score) / (state.seats() - 1);
  }
  return outlook;
}

std::unique_ptr<Adviser> built_in_adviser(Level level, const GoLimits& limits, uint64_t seed,
                                          std::function<bool()> should_stop,
                                          TableFinder find_table) {
  return std::make_unique<BuiltInAdviser>(level, limits, seed, std::move(should_stop),
                                          std::move(find_table));
}

}  // namespace kavade
