#include "ugi/advisers.hpp"

#include "system/interrupt.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace kavade {
namespace {

class ProgramAdviser final : public Adviser {
 public:
  ProgramAdviser(std::string command, const TimeControl& time, Scores scores)
      : spec_{std::move(command)}, time_(time), scores_(scores) {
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
        client->ask(game, limits_for(game.state(), time_.go), time_.allowed_for_move());
    client_ = std::move(client);
    if (!reply.score && scores_ == Scores::required)
      throw EngineFault(EngineFault::Kind::illegal_move,
                        "gave no \"info score\" from 0 to 1 with its move");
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
  Scores scores_;
  std::unique_ptr<EngineClient> client_;
};

}  // namespace

std::unique_ptr<Adviser> program_adviser(const std::string& command, const TimeControl& time,
                                         Scores scores) {
  return std::make_unique<ProgramAdviser>(command, time, scores);
}

std::unique_ptr<Adviser> interruptible_adviser(Level level, const GoLimits& limits, uint64_t seed) {
  return built_in_adviser(level, limits, seed,
                          [] { return stop_requested() ? throw Interrupted() : false; });
}

}  // namespace kavade
