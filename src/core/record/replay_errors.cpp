#include "record/replay_errors.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "rules/catalogue.hpp"
#include "rules/turn_text.hpp"
#include "text/front_advice.hpp"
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

bool another_value_allows(const State& state, const OptionInfo& option, std::string_view word) {
  for (int value = option.min; value <= option.max; ++value) {
    const Options other = state.options().with(option.name, value);
    if (other != state.options() && state.would_allow(other, word)) return true;
  }
  return false;
}

/// Whether the throw or square, which the game does not have, exists from that other start.
bool exists_from(const StatePtr& start, Code code, std::string_view word) {
  if (!start) return false;
  if (code == Code::bad_throw) return start->shells().can_throw(parse_unsigned(word).value_or(0));
  start->apply(Action::throwing(1));
  return start->check_action(word).code != code;
}

std::string structure_message(Code code) {
  switch (code) {
    case Code::nesting_too_deep:
      return tr("variations nest at most {depth} deep", {{"depth", deepest_variation}});
    case Code::bad_mark:
      return tr("a mark follows an action, and is one of ! ? !! ?? !? ?! or $0 to ${largest}",
                {{"largest", largest_mark}});
    case Code::unclosed_comment: return tr("this comment is never closed: its } is missing");
    case Code::unclosed_variation: return tr("this variation is never closed: its ) is missing");
    case Code::unopened_variation: return tr("this ) closes no variation");
    case Code::empty_variation:
      return tr("this variation has no action in it; a remark goes in {}");
    case Code::nothing_to_replace:
      return tr(
          "this variation has nothing to replace: one that opens with a move follows a move, and "
          "one that opens with a throw follows a throw");
    default:
      return tr("a result closes a game: it stands once, after the last action of the main line");
  }
}

/// Names an option that would explain why `word` is illegal, or returns an empty string.
std::string hint_for_action(const GameSetup& setting, const State& state, Code code,
                            std::string_view word) {
  if (code == Code::unreadable_token) return "";
  if (setting.guessed_option != nullptr &&
      another_value_allows(state, *setting.guessed_option, word))
    return hint_for_default(*setting.guessed_option);
  std::vector<HouseRule> rules = other_house_rules(state);
  std::erase_if(rules, [&](const HouseRule& rule) {
    const std::string_view name = rule.option->name;
    return code == Code::bad_throw || code == Code::no_such_square
               ? !exists_from(with_option(state, name, rule.value), code, word)
               : !state.would_allow(state.options().with(name, rule.value), word);
  });
  return rules.empty() ? hint_for_ending(setting, code) : house_rule_hint(code, rules);
}

std::string unfinished_turn_message(const State& state) {
  const Turn& turn = state.turn();
  std::vector<std::string> values;
  const Shells shells = state.shells();
  for (const int value : shells.values()) {
    if (state.earns_another_throw(value)) values.push_back(std::to_string(value));
  }
  const std::string seat = state.seat_name();
  const std::string pool = pool_text(turn.pool);
  const std::string earners = list_with_or(values);
  const Arguments arguments{{"seat", seat}, {"throws", pool}, {"values", earners}};
  if (turn.owed == 0)
    return tr("a new turn is numbered here, but {seat} still has {throws} to spend", arguments);
  if (state.game().has_pool && turn.pool.empty()) {
    return trn(
        "a new turn is numbered here, but {seat} is still owed a throw, earned by a capture, or a "
        "throw of {values}",
        "a new turn is numbered here, but {seat} is still owed {count} throws, earned by a "
        "capture, or a throw of {values}",
        turn.owed, arguments);
  }
  if (state.game().has_pool) {
    return trn(
        "a new turn is numbered here, but {seat} still has {throws} to spend and is still owed a "
        "throw, earned by a capture, or a throw of {values}",
        "a new turn is numbered here, but {seat} still has {throws} to spend and is still owed "
        "{count} throws, earned by a capture, or a throw of {values}",
        turn.owed, arguments);
  }
  if (turn.pool.empty()) {
    return trn(
        "a new turn is numbered here, but {seat} is still owed a throw, earned by a 4 or an 8",
        "a new turn is numbered here, but {seat} is still owed {count} throws, earned by a 4 or an "
        "8",
        turn.owed, arguments);
  }
  return trn(
      "a new turn is numbered here, but {seat} still has {throws} to spend and is still owed a "
      "throw, earned by a 4 or an 8",
      "a new turn is numbered here, but {seat} still has {throws} to spend and is still owed "
      "{count} throws, earned by a 4 or an 8",
      turn.owed, arguments);
}

}  // namespace

std::vector<HouseRule> other_house_rules(const State& state) {
  std::vector<HouseRule> rules;
  for (const OptionInfo& option : state.game().options) {
    if (!option.is_house_rule) continue;
    for (int value = option.min; value <= option.max; value += option.step) {
      if (value != state.options()[option.name]) rules.push_back({&option, value});
    }
  }
  return rules;
}

std::string house_rule_hint(Code code, std::span<const HouseRule> rules) {
  std::vector<std::string> pairs;
  for (const auto& [option, value] : rules)
    pairs.push_back(fmt::format("{}={}", option->name, option->text(value)));
  std::string_view verdict = translatable("this would be legal with {rules}");
  if (code == Code::bad_throw) verdict = translatable("there is such a throw with {rules}");
  if (code == Code::no_such_square) verdict = translatable("there is such a square with {rules}");
  return tr(verdict, {{"rules", list_with_or(pairs)}}) + "; " +
         tr("if that is how the game was played, say so in the Rules tag");
}

std::string hint_for_ending(const GameSetup& setting, Code code) {
  const std::string_view hint = setting.start->game().layout_hint;
  if (hint.empty() || setting.has_setup || !depends_on_layout(code)) return "";
  return with_advice(tr(hint), FrontAdvice::give_setup);
}

Finding illegal_action_error(const GameSetup& setting, const State& state, Code code, Token word) {
  Finding finding{code, word.place};
  if (!setting.explains_errors) return finding;
  if (code == Code::throw_not_owed && !state.game().has_pool &&
      state.earns_another_throw(state.turn().pool.smallest())) {
    finding.code = Code::no_pool;
    finding.message = tr("{game} has no pool of throws, so each is spent before the next is made",
                         {{"game", state.game().shown_name()}});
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
          .message = tr("the Seed gives {seat} a throw of {seeded} here, not {written}",
                        {{"seat", state.seat_name()}, {"seeded", seeded}, {"written", word.text}}),
          .legal = {fmt::format("{}:", seeded)}};
}

Finding number_inside_turn(const State& state, SourceText span) {
  return {.code = Code::number_inside_turn,
          .span = trim(span),
          .message = unfinished_turn_message(state),
          .legal = state.legal_texts()};
}

Finding structure_error(Code code, SourceText span) {
  return {code, span, structure_message(code)};
}

}  // namespace kavade
