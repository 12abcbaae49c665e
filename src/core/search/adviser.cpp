#include "search/adviser.hpp"

#include <utility>

#include "rules/catalogue.hpp"

namespace kavade {
namespace {

class BuiltInAdviser final : public Adviser {
 public:
  BuiltInAdviser(Level level, const GoLimits& limits, uint64_t seed,
                 std::function<bool()> should_stop)
      : level_(level), limits_(limits), seed_(seed), should_stop_(std::move(should_stop)) {}

  std::string name() const override { return built_in_name(level_); }

  void begin_game(const State& start) override {
    const std::string setting = std::string(start.game().id) + rules_text(start);
    if (std::exchange(setting_, setting) != setting) player_ = make_player(level_, start);
    random_ = Random(seed_);
  }

  Advice advise(const GameFeed& game) override {
    const State& state = game.state();
    SearchLimits limits = limits_for(state, limits_).for_search(state.seat(), Clock::now());
    limits.should_stop = should_stop_;
    Insight insight = player_->think(state, game.history(), limits, random_);
    // A short search never asks.
    if (should_stop_) should_stop_();
    if (!insight.outlook && insight.score) insight.outlook = outlook_from(state, *insight.score);
    return {std::move(insight.line), insight.outlook, insight.proven};
  }

 private:
  Level level_;
  GoLimits limits_;
  uint64_t seed_;
  std::function<bool()> should_stop_;
  Random random_{0};
  std::string setting_;
  std::unique_ptr<Player> player_;
};

}  // namespace

GoLimits limits_for(const State& state, const GoLimits& given) {
  if (given.movetime || given.depth || given.nodes) return given;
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
                                          std::function<bool()> should_stop) {
  return std::make_unique<BuiltInAdviser>(level, limits, seed, std::move(should_stop));
}

}  // namespace kavade
