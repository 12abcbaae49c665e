#include "notation/typed_actions.hpp"

#include "notation/movetext.hpp"

namespace kavade {

TypedActions read_typed_actions(const State& state, std::string_view movetext) {
  const Setting setting{state.clone(), true};
  Header header;
  header.game = &state.game();
  header.setting = &setting;
  Reading reading;
  TreeBuilder builder;
  builder.begin(reading.record);
  replay_movetext(header, movetext, reading, &builder);
  builder.finish();

  TypedActions typed;
  for (const Node& node : reading.record.main) typed.actions.push_back(node.action);
  if (!reading.is_valid()) {
    typed.error = reading.findings.first_error();
    typed.error->span = {};
  }
  return typed;
}

}  // namespace kavade
