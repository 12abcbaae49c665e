// The input is four lines: a game, its rules, a position, and words to try as actions.

#include "rules/catalogue.hpp"
#include "tests/fuzz/checks.hpp"
#include "text/words.hpp"

namespace kavade::test {
namespace {

void check_text_of(const State& state) {
  auto read = make_state(state.game().id, rules_text(state), state.text());
  require(static_cast<bool>(read), "a position's own text is accepted", state.text());
  const StatePtr& again = *read;
  require_same(state.text(), again->text(), "a position survives text and back");
  require(again->result() == state.result(), "its text keeps its result", state.text());
}

void check_position(const State& state) {
  check_text_of(state);
  require(state.actions().empty() == state.is_over(), "play stops only at the end", state.text());
  for (const Action action : state.actions()) {
    const CheckedAction verdict = state.check_action(state.action_text(action));
    // The limit on a pool is the notation's, and the list of actions does not know of it.
    if (verdict.code == Code::pool_too_large) continue;
    require(verdict.is_legal() && verdict.action == action, "a listed action is legal",
            state.text() + " " + state.action_text(action));
    check_text_of(*state.after(action));
  }
}

void check_input(std::string_view input) {
  std::vector<std::string_view> lines = split(input, '\n');
  lines.resize(4);
  auto read = make_state(lines[0], lines[1], lines[2]);
  if (!read) return require(!read.refusal().message.empty(), "a refusal has a reason", input);
  const StatePtr& state = *read;
  check_position(*state);
  for (const std::string_view word : split_words(lines[3])) {
    const CheckedAction verdict = state->check_action(word);
    require(verdict.is_legal() == verdict.reason.empty(), "a refusal has a reason", word);
    if (verdict.is_legal()) state->apply(verdict.action);
  }
  check_position(*state);
}

}  // namespace
}  // namespace kavade::test

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  kavade::test::check_input(kavade::test::fuzzed_text(data, size));
  return 0;
}
