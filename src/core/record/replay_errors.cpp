#include "record/replay_errors.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "rules/catalogue.hpp"
#include "rules/turn_text.hpp"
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
  for (other[option] = info.min; other[option] <= info.max; ++other[option]) {
    if (other != state.options() && state.would_allow(other, word)) return true;
  }
  return false;
}

/// Whether the throw or square, which does not exist under the game's options, exists under
/// `others`. That does not depend on the position, so the start is used.
bool exists_under(const GameInfo& game, const Options& others, Code code, std::string_view word) {
  ChosenOptions chosen;
  std::ranges::copy(others, chosen.begin());
  auto start = make_state(game, chosen, "");
  if (!start) return false;
  if (code == Code::bad_throw)
    return (*start)->shells().can_throw(parse_unsigned(word).value_or(0));
  (*start)->apply(Action::throwing(1));
  return (*start)->check_action(word).code != code;
}

/// Names the first house rule under which the action would be legal, or returns an empty string.
std::string house_rule_hint(const State& state, Code code, std::string_view word) {
  const bool is_missing = code == Code::bad_throw || code == Code::no_such_square;
  for (size_t index = 0; index < state.game().options.size(); ++index) {
    const OptionInfo& option = state.game().options[index];
    if (!option.is_house_rule) continue;
    std::vector<std::string> rules;
    Options others = state.options();
    for (int& value = others[index] = option.min; value <= option.max; value += option.step) {
      if (others != state.options() && (is_missing ? exists_under(state.game(), others, code, word)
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

std::string structure_message(Code code) {
  switch (code) {
    case Code::nesting_too_deep:
      return fmt::format("variations nest at most {} deep", deepest_variation);
    case Code::bad_mark:
      return fmt::format("a mark follows an action, and is one of ! ? !! ?? !? ?! or $0 to ${}",
                         largest_mark);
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

/// Names an option that would explain why `word` is illegal, or returns an empty string.
std::string hint_for_action(const GameSetup& setting, const State& state, Code code,
                            std::string_view word) {
  if (code == Code::unreadable_token) return "";
  if (setting.guessed_option && another_value_allows(state, *setting.guessed_option, word))
    return std::string(state.game().options[*setting.guessed_option].default_hint);
  const std::string hint = house_rule_hint(state, code, word);
  return hint.empty() ? hint_for_ending(setting, code) : hint;
}

}  // namespace

std::string hint_for_ending(const GameSetup& setting, Code code) {
  return std::string(
      !setting.has_setup && depends_on_layout(code) ? setting.start->game().layout_hint : "");
}

Finding illegal_action_error(const GameSetup& setting, const State& state, Code code, Token word) {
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
    finding.message = state.check_action(word.text).reason;
  }
  finding.legal = state.legal_texts();
  finding.hint = hint_for_action(setting, state, code, word.text);
  return finding;
}

Finding seed_mismatch_error(const State& state, Token word, int seeded) {
  return {.code = Code::seed_mismatch,
          .span = word.place,
          .message = fmt::format("the Seed gives {} a throw of {} here, not {}", state.seat_name(),
                                 seeded, word.text),
          .legal = {fmt::format("{}:", seeded)}};
}

Finding number_inside_turn(const State& state, SourceText span) {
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

Finding structure_error(Code code, SourceText span) {
  return {code, span, structure_message(code)};
}

}  // namespace kavade
