#include "study/adviser.hpp"

#include "rules/catalogue.hpp"
#include "system/interrupt.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace kavade {
namespace {

/// A position with a throw owed takes about ten questions, so each gets less.
GoLimits limits_for(const State& state, const TimeControl& time) {
  if (time.go.movetime || time.go.depth || time.go.nodes) return time.go;
  return {.nodes = state.game().has_throws ? 10'000 : 300'000};
}

/// The scores of a game add up to half its seats. With more than two, all that the mover's says of
/// the others is their mean.
Outlook outlook_from(const State& state, double movers_score) {
  Outlook outlook{};
  for (int seat = 0; seat < state.seats(); ++seat) {
    outlook[seat] = seat == state.seat()
                        ? movers_score
                        : (state.seats() / 2.0 - movers_score) / (state.seats() - 1);
  }
  return outlook;
}

class BuiltInAdviser final : public Adviser {
 public:
  BuiltInAdviser(Level level, const TimeControl& time, uint64_t seed)
      : level_(level), time_(time), seed_(seed) {}

  std::string name() const override { return built_in_name(level_); }

  void begin_game(const State& start) override {
    const std::string setting = std::string(start.game().id) + rules_text(start);
    if (std::exchange(setting_, setting) != setting) player_ = make_player(level_, start);
    random_ = Random(seed_);
  }

  Advice advise(const GameFeed& game) override {
    const State& state = game.state();
    SearchLimits limits = limits_for(state, time_).for_search(state.seat(), Clock::now());
    limits.should_stop = stop_requested;
    Insight insight = player_->think(state, game.history(), limits, random_);
    if (stop_requested()) throw Interrupted();
    if (!insight.outlook && insight.score) insight.outlook = outlook_from(state, *insight.score);
    return {std::move(insight.line), insight.outlook, insight.proven};
  }

 private:
  Level level_;
  TimeControl time_;
  uint64_t seed_;
  Random random_{0};
  std::string setting_;
  std::unique_ptr<Player> player_;
};

class ProgramAdviser final : public Adviser {
 public:
  ProgramAdviser(std::string command, const TimeControl& time)
      : spec_{std::move(command)}, time_(time) {
    // Nothing is at stake on the clock here.
    time_.margin = std::chrono::seconds(5);
  }

  std::string name() const override {
    return spec_.name.empty() ? printable(spec_.command) : spec_.name;
  }

  void begin_game(const State& start) override {
    const auto client_is_new = client_ == nullptr;
    if (client_is_new) client_ = start_engine(spec_, start, time_.start_timeout);
    spec_.name = client_->id_name();
    // It is put back only if it comes through.
    std::unique_ptr<EngineClient> client = std::move(client_);
    if (!client_is_new) client->configure(start);
    client->new_game(0);
    client_ = std::move(client);
  }

  Advice advise(const GameFeed& game) override {
    std::unique_ptr<EngineClient> client = std::move(client_);
    const Reply reply =
        client->ask(game, limits_for(game.state(), time_), time_.allowed_for_move());
    client_ = std::move(client);
    Advice advice{legal_part_of(game.state(), reply.line)};
    if (advice.line.empty() || advice.line.front() != reply.action) advice.line = {reply.action};
    if (reply.score) advice.outlook = outlook_from(game.state(), *reply.score);
    return advice;
  }

 private:
  static std::vector<Action> legal_part_of(const State& start, std::string_view words) {
    std::vector<Action> line;
    const StatePtr state = start.clone();
    for (Verdict verdict = state->judge(take_word(words)); verdict.is_legal();
         verdict = state->judge(take_word(words))) {
      line.push_back(verdict.action);
      state->apply(verdict.action);
    }
    return line;
  }

  EngineSpec spec_;
  TimeControl time_;
  std::unique_ptr<EngineClient> client_;
};

}  // namespace

std::unique_ptr<Adviser> built_in_adviser(Level level, const TimeControl& time, uint64_t seed) {
  return std::make_unique<BuiltInAdviser>(level, time, seed);
}

std::unique_ptr<Adviser> program_adviser(const std::string& command, const TimeControl& time) {
  return std::make_unique<ProgramAdviser>(command, time);
}

}  // namespace kavade
