#include "tests/support/table.hpp"

#include <algorithm>

namespace kavade::test {
namespace {

Action legal_action(const State& state, std::string_view word) {
  const CheckedAction verdict = state.check_action(word);
  if (verdict.is_legal()) return verdict.action;
  throw std::logic_error(std::string(word) + " is refused in " + state.text() + ": " +
                         verdict.reason);
}

}  // namespace

Table Table::then(std::string_view actions) const {
  StatePtr state = state_->clone();
  for (const auto word : split_words(actions)) state->apply(legal_action(*state, word));
  return Table(std::move(state));
}

std::string Table::legal() const {
  std::vector<std::string> texts = state_->legal_texts();
  std::ranges::sort(texts);
  return join(texts, " ");
}

std::string Table::spelling(std::string_view action) const {
  return state_->action_text(legal_action(*state_, action));
}

Seen Table::refusal(std::string_view action) const {
  const CheckedAction verdict = state_->check_action(action);
  return {verdict.code, verdict.reason};
}

Table singhasan(std::string_view position, std::string_view rules) {
  return {"singhasan", rules, position};
}

Table teen_goti(std::string_view position, std::string_view rules) {
  return {"teen-goti", rules, position};
}

Table chowka_bara(std::string_view position, std::string_view rules) {
  return {"chowka-bara", rules, position};
}

Table talluka(std::string_view position, std::string_view rules) {
  return {"talluka", rules, position};
}

Seen setup_refusal(std::string_view game, std::string_view rules, std::string_view position) {
  const auto state = make_state(game, rules, position);
  return {state.refusal().code, state.refusal().message};
}

}  // namespace kavade::test
