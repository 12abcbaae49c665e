#include "record/replay_errors.hpp"

#include <fmt/format.h>

#include "record/hints.hpp"
#include "rules/turn_text.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

std::string_view structure_message(Code code) {
  switch (code) {
    case Code::unclosed_comment: return "this comment is never closed: its } is missing";
    case Code::unclosed_variation: return "this variation is never closed: its ) is missing";
    case Code::unopened_variation: return "this ) closes no variation";
    case Code::empty_variation: return "this variation has no action in it; a remark goes in {}";
    case Code::nothing_to_replace:
      return "this variation has nothing to replace: one that opens with a move follows a move, "
             "and one that opens with a throw follows a throw";
    default:
      return "a result closes a game: it stands once, after the last action of the main line";
  }
}

}  // namespace

Finding refused_action(const Setting& setting, const State& state, Code code, Word word) {
  Finding finding{code, word.place};
  if (code == Code::throw_not_owed && !state.game().has_pool &&
      state.shells().earns_another_throw(state.turn().pool.smallest())) {
    finding.code = Code::no_pool;
    finding.message =
        fmt::format("{} has no pool of throws, so each is spent before the next is made: write ",
                    state.game().name);
  } else if (code == Code::unreadable_token || is_digit(word.text.front())) {
    finding.message = state.explain(code, word.text);
  } else {
    finding.message = state.judge(word.text).reason;
  }
  finding.legal = state.legal_texts();
  finding.hint = hint_for_action(setting, state, code, word.text);
  return finding;
}

Finding wrong_seeded_throw(const State& state, Word word, int seeded) {
  return {.code = Code::seed_mismatch,
          .span = word.place,
          .message = fmt::format("the Seed gives {} a throw of {} here, not {}", state.seat_name(),
                                 seeded, word.text),
          .legal = {fmt::format("{}:", seeded)}};
}

Finding number_inside_turn(const State& state, Span span) {
  const Turn& turn = state.turn();
  std::string unfinished =
      turn.pool.empty() ? "" : "still has " + pool_text(turn.pool) + " to spend";
  if (turn.owed > 0) {
    unfinished +=
        fmt::format("{}is still owed {}, earned by a 4{}", unfinished.empty() ? "" : " and ",
                    turn.owed == 1 ? "a throw" : counted(turn.owed, "throw"),
                    state.game().has_pool ? ", an 8 or a capture" : " or an 8");
  }
  return {.code = Code::number_inside_turn,
          .span = trim(span),
          .message =
              fmt::format("a new turn is numbered here, but {} {}", state.seat_name(), unfinished),
          .legal = state.legal_texts()};
}

Finding structure_error(Code code, Span span) {
  if (code == Code::nesting_too_deep) {
    return {code, span, fmt::format("variations nest at most {} deep", deepest_variation)};
  }
  if (code == Code::bad_mark) {
    return {code, span,
            fmt::format("a mark follows an action, and is one of ! ? !! ?? !? ?! or $0 to ${}",
                        largest_mark)};
  }
  return {code, span, std::string(structure_message(code))};
}

}  // namespace kavade
