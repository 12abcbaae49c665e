#include "record/hints.hpp"

#include <algorithm>

namespace kavade {
namespace {

bool depends_on_layout(Code code) {
  constexpr std::array codes{Code::game_over,       Code::must_move,       Code::empty_square,
                             Code::not_your_piece,  Code::not_outermost,   Code::not_nearer_end,
                             Code::fixed_idea,      Code::nothing_to_push, Code::off_the_board,
                             Code::closed_rim,      Code::wrong_result,    Code::not_finished,
                             Code::false_repetition};
  return std::ranges::find(codes, code) != codes.end();
}

bool another_value_allows(const State& state, size_t option, std::string_view word) {
  const OptionInfo& info = state.game().options[option];
  Options other = state.options();
  for (other[option] = info.least; other[option] <= info.most; ++other[option]) {
    if (other != state.options() && state.would_allow(other, word)) return true;
  }
  return false;
}

}  // namespace

std::string hint_for_action(const Setting& setting, const State& state, Code code,
                            std::string_view word) {
  if (setting.guessed_option && code != Code::unreadable_token &&
      another_value_allows(state, *setting.guessed_option, word)) {
    return std::string(state.game().options[*setting.guessed_option].default_hint);
  }
  return hint_for_ending(setting, code);
}

std::string hint_for_ending(const Setting& setting, Code code) {
  return std::string(
      !setting.has_setup && depends_on_layout(code) ? setting.start->game().layout_hint : "");
}

}  // namespace kavade
