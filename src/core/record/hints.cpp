#include "record/hints.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "rules/catalogue.hpp"
#include "text/words.hpp"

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

/// A throw or a square that these rules do not have at all shows the others in any position.
bool has_what_is_missing(const GameInfo& game, const Options& others, Code code,
                         std::string_view word) {
  ChosenOptions chosen;
  std::ranges::copy(others, chosen.begin());
  auto start = make_state(game, chosen, "");
  if (!start) return false;
  if (code == Code::bad_throw)
    return (*start)->shells().can_throw(parse_unsigned(word).value_or(0));
  (*start)->apply(Action::throwing(1));
  return (*start)->judge(word).code != code;
}

/// The first house rule that would excuse the fault.
std::string house_rule_hint(const State& state, Code code, std::string_view word) {
  const bool is_missing = code == Code::bad_throw || code == Code::no_such_square;
  for (size_t index = 0; index < state.game().options.size(); ++index) {
    const OptionInfo& option = state.game().options[index];
    if (!option.is_house_rule) continue;
    std::vector<std::string> rules;
    Options others = state.options();
    for (int& value = others[index] = option.least; value <= option.most; value += option.step) {
      if (others != state.options() &&
          (is_missing ? has_what_is_missing(state.game(), others, code, word)
                      : state.would_allow(others, word)))
        rules.push_back(fmt::format("{}={}", option.name, option.text(value)));
    }
    if (rules.empty()) continue;
    const std::string_view thing = code == Code::bad_throw ? "throw" : "square";
    return fmt::format(
        "{} with {}; if that is how the game was played, say so in the Rules tag",
        is_missing ? fmt::format("there is such a {}", thing) : "this would be legal",
        join_list(rules, "or"));
  }
  return "";
}

}  // namespace

std::string hint_for_action(const Setting& setting, const State& state, Code code,
                            std::string_view word) {
  if (setting.guessed_option && code != Code::unreadable_token &&
      another_value_allows(state, *setting.guessed_option, word)) {
    return std::string(state.game().options[*setting.guessed_option].default_hint);
  }
  if (code != Code::unreadable_token) {
    if (std::string hint = house_rule_hint(state, code, word); !hint.empty()) return hint;
  }
  return hint_for_ending(setting, code);
}

std::string hint_for_ending(const Setting& setting, Code code) {
  return std::string(
      !setting.has_setup && depends_on_layout(code) ? setting.start->game().layout_hint : "");
}

}  // namespace kavade
