#include "app/play.hpp"

#include "analysis/evaluator.hpp"
#include "app/perft.hpp"
#include "notation/kgn/movetext.hpp"
#include "render/board_picture.hpp"
#include "render/board_text.hpp"
#include "render/game_reports.hpp"
#include "render/study_json.hpp"

namespace kavade::app {

std::string catalogue_json() { return games_json(); }

Checked<Action> read_action(const State& state, std::string_view text) {
  const CheckedAction checked = state.check_action(trim(text));
  if (checked.is_legal()) return checked.action;
  return Refusal{checked.code, checked.reason};
}

Checked<Action> action_with_id(const State& state, int64_t id) {
  const ActionList actions = state.actions();
  for (const Action action : actions) {
    if (state.action_id(action) != id) continue;
    // Throws are listed even when the pool has no room for one.
    if (state.turn().pool.size() == Pool::limit)
      return read_action(state, state.action_text(action));
    return action;
  }
  if (actions.empty()) return Refusal{Code::game_over, state.explain(Code::game_over, "")};
  if (id < 0 || id >= state.action_id_count()) {
    return Refusal{Code::unreadable_token,
                   fmt::format("no action has this id: under these rules, {}'s run from 0 to {}",
                               state.game().name, state.action_id_count() - 1)};
  }
  std::vector<std::string> legal;
  for (const Action action : actions)
    legal.push_back(fmt::format("{} ({})", state.action_id(action), state.action_text(action)));
  return Refusal{state.turn().owed > 0 ? Code::throw_owed : Code::unreadable_token,
                 fmt::format("action {} is not legal in \"{}\", where {} may play {}", id,
                             state.text(), state.seat_name(), join_list(legal, "or"))};
}

std::string state_picture(const State& state) {
  return BoardPicture(state).document({state.clone()}, {}, {});
}

std::string state_diagram(const State& state) { return rendered(board_text({state.clone()}), {}); }

Answer<std::string> moves(const MovesRequest& request) {
  const TypedActions typed = read_typed_actions(*request.start, request.actions);
  if (typed.error) return {{{one_line_text(*typed.error)}, true}};
  GameInProgress game(*request.start, typed.actions);
  const StatePtr state = game.state().clone();
  if (request.perft_depth) {
    const auto [lines, total] = divided_perft(*state, static_cast<int>(*request.perft_depth));
    return {{}, fmt::format("{}{}\n", request.divides ? lines : "", total)};
  }
  if (request.shows_position) return {{}, state->text() + "\n"};

  Answer<std::string> answer;
  std::vector<ActionValue> values;
  if (state->is_over()) {
    answer.warnings.push_back(
        tr("the game is over: {ending} ({result})",
           {{"ending", state->ending_text()}, {"result", state->provisional_result().text()}}));
  } else if (request.engine != nullptr) {
    Evaluator evaluator(*request.engine, *request.start);
    values = action_values(evaluator, game, state->actions());
    sort_best_first(values, state->seat());
  }
  if (request.json) {
    answer.data = actions_json(*state, values);
  } else if (request.engine == nullptr) {
    for (const std::string& text : state->legal_texts()) answer.data += text + "\n";
  } else {
    for (const auto& [action, scores, is_exact] : values)
      answer.data += fmt::format("{} {:.5f} {}\n", state->action_text(action),
                                 scores[state->seat()], is_exact ? "exact" : "estimate");
  }
  return answer;
}

std::optional<double> seconds_to_think(std::string_view go_words, int seat) {
  const Clock::time_point deadline = GoLimits::parse(go_words).for_search(seat, {}).deadline;
  if (deadline == Clock::time_point::max()) return std::nullopt;
  return std::chrono::duration<double>(deadline.time_since_epoch()).count();
}

bool Seating::has_engine(const State& state) const {
  return (~people << (max_seats - state.seats())).any();
}

LiveGame start_game(Record record, const Seating& seating, uint64_t seed, LiveGame::Moves moves) {
  const std::string recorded(record.tag("Seed"));
  seed = parse_unsigned(trim(recorded)).value_or(seed);
  if (seating.has_real_shells) {
    if (!recorded.empty())
      record.comments.push_back(
          tr("Until real shells took over, the Seed was {seed}.", {{"seed", recorded}}));
    record.erase_tag("Seed");
  } else if (record.start->game().has_throws && record.main.empty()) {
    record.set_tag("Seed", std::to_string(seed));
  }
  return {std::move(record), seed, moves};
}

NextStep next_step(const LiveGame& game, const Seating& seating) {
  const State& state = game.state();
  if (state.is_over()) return NextStep::game_over;
  // People may play on from a repetition, but an engine would never claim it.
  if (seating.has_engine(state) && game.feed().history().allows_draw())
    return NextStep::claim_repetition;
  if (state.turn().owed > 0)
    return seating.has_real_shells ? NextStep::person_acts : NextStep::program_throws;
  if (state.must_pass()) return NextStep::pass;
  return seating.people[state.seat()] ? NextStep::person_acts : NextStep::engine_moves;
}

bool take_back(LiveGame& game, const Seating& seating) {
  return game.take_back([&](const State& before, Action action) {
    if (action.is_out()) return true;
    return action.is_throw() ? seating.has_real_shells
                             : action.is_move() && seating.people[before.seat()];
  });
}

}  // namespace kavade::app
