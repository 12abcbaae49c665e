#include "app/play.hpp"

#include "analysis/evaluator.hpp"
#include "notation/kgn/movetext.hpp"
#include "render/board_picture.hpp"
#include "render/board_text.hpp"
#include "render/study_json.hpp"

namespace kavade::app {

std::string catalogue_json() { return games_json(); }

Checked<Action> read_action(const State& state, std::string_view text) {
  const CheckedAction checked = state.check_action(trim(text));
  if (checked.is_legal()) return checked.action;
  return Refusal{checked.code, checked.reason};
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
  if (request.perft_depth)
    return {{}, fmt::format("{}\n", state->perft(static_cast<int>(*request.perft_depth)))};
  if (request.shows_position) return {{}, state->text() + "\n"};
  if (state->is_over())
    return {{{fmt::format("the game is over: {} ({})", state->ending_text(),
                          state->provisional_result().text())}}};
  if (request.engine == nullptr) return {{}, join(state->legal_texts(), "\n") + "\n"};

  Evaluator evaluator(*request.engine, *request.start);
  std::string lines;
  for (const auto& [action, score, is_exact] : action_values(evaluator, game))
    lines += fmt::format("{} {:.5f} {}\n", state->action_text(action), score,
                         is_exact ? "exact" : "estimate");
  return {{}, lines};
}

bool Seating::has_engine(const State& state) const {
  return (~people << (max_seats - state.seats())).any();
}

LiveGame start_game(Record record, const Seating& seating, uint64_t seed, LiveGame::Moves moves) {
  const std::string recorded(record.tag("Seed"));
  seed = parse_unsigned(trim(recorded)).value_or(seed);
  if (seating.has_real_shells) {
    if (!recorded.empty())
      record.comments.push_back("Until real shells took over, the Seed was " + recorded + ".");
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
