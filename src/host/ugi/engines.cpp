#include "ugi/engines.hpp"

#include <cassert>
#include <utility>

#include "search/estimate.hpp"
#include "system/failure.hpp"
#include "system/interrupt.hpp"
#include "tables/table_file.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace kavade {
namespace {

bool throw_if_interrupted() { return stop_requested() ? throw Interrupted() : false; }

class ExternalEngine final : public Engine {
 public:
  ExternalEngine(EngineSpec spec, const TimeControl& time, ScorePolicy scores)
      : spec_(std::move(spec)), time_(time), scores_(scores) {
    // This is not a match, so a late answer is better than none.
    time_.margin = std::chrono::seconds(5);
  }

  std::string name() const override {
    return spec_.name.empty() ? printable(spec_.command) : spec_.name;
  }

  void begin_game(const State& start) override {
    const auto client_is_new = client_ == nullptr;
    if (client_is_new) client_ = start_engine(spec_, start, time_.start_timeout);
    spec_.name = client_->id_name();
    if (!std::exchange(has_started_, true)) client_->warn_of_options(name());
    // The client is moved out while in use, so that an exception destroys it.
    std::unique_ptr<EngineClient> client = std::move(client_);
    if (!client_is_new) client->configure(start);
    client->new_game(0);
    client_ = std::move(client);
  }

  Evaluation search(const GameInProgress& game) override {
    assert(client_ != nullptr);
    std::unique_ptr<EngineClient> client = std::move(client_);
    const Reply reply =
        client->ask(game, limits_for(game.state(), time_.go), time_.allowed_for_move());
    client_ = std::move(client);
    if (!reply.score && scores_ == ScorePolicy::required)
      throw EngineFault(Termination::illegal_move,
                        "gave no \"info score\" with its move: cp, mate, or from 0 to 1");
    Evaluation evaluation{legal_part_of(game.state(), reply.line)};
    if (evaluation.line.empty() || evaluation.line.front() != reply.action)
      evaluation.line = {reply.action};
    if (reply.score)
      evaluation.expected_scores = scores_from_movers_score(game.state(), *reply.score);
    return evaluation;
  }

 private:
  /// Parses a principal variation up to its first word that is not a legal action.
  static std::vector<Action> legal_part_of(const State& start, std::string_view words) {
    std::vector<Action> line;
    const StatePtr state = start.clone();
    for (CheckedAction checked = state->check_action(take_word(words)); checked.is_legal();
         checked = state->check_action(take_word(words))) {
      line.push_back(checked.action);
      state->apply(checked.action);
    }
    return line;
  }

  EngineSpec spec_;
  TimeControl time_;
  ScorePolicy scores_;
  bool has_started_ = false;
  std::unique_ptr<EngineClient> client_;
};

}  // namespace

std::unique_ptr<Engine> external_engine(const EngineSpec& spec, const TimeControl& time,
                                        ScorePolicy scores) {
  return std::make_unique<ExternalEngine>(spec, time, scores);
}

std::unique_ptr<Engine> interruptible_engine(Level level, const GoLimits& limits, uint64_t seed) {
  return built_in_engine(level, limits, seed, throw_if_interrupted,
                         [level](const State& start) { return table_for_level(level, start); });
}

std::unique_ptr<Engine> analysis_engine(const GoLimits& limits) {
  const auto find = [](const State& start) {
    TablePtr table = find_table(start);
    const std::string caveat = table ? "" : why_estimates_are_rough(start);
    if (!caveat.empty()) remark_once(caveat);
    return table;
  };
  return built_in_engine(Level::search, limits, 0, throw_if_interrupted, find);
}

TablePtr table_for_level(Level level, const State& start) {
  if (level != Level::exact || start.game().is_small) return nullptr;
  if (TablePtr table = find_table(start)) return table;
  throw Failure(can_have_table(start)
                    ? "--level exact needs a table; run: " + solve_command_for(start)
                    : std::string(start.game().name) +
                          " is not solved, so it has no --level exact");
}

}  // namespace kavade
