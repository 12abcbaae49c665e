#include "notation/decisions.hpp"

#include "record/embedded.hpp"
#include "rules/catalogue.hpp"
#include "text/json_writer.hpp"

namespace kavade {

std::string decisions_text(const Record& record) {
  std::string out;
  const std::string rules = rules_text(*record.start);
  const std::string result =
      result_text(record.result ? record.result : record.final_state()->result());
  const StatePtr state = record.start->clone();
  for (const Node& node : record.main) {
    if (node.action.is_move()) {
      std::optional<double> score = eval_in(node.notes().comments);
      if (score && state->seats() == 2 && state->seat() == 1) score = 1 - *score;
      JsonWriter json(out);
      json.begin_object().field("game", state->game().id).field("rules", rules);
      json.field("seat", state->seat() + 1)
          .field("position", state->text())
          .key("legal")
          .begin_array();
      for (const Action move : state->moves()) json.value(state->action_text(move));
      json.end_array().field("move", state->action_text(node.action)).field("score", score);
      json.field("clock", clock_in(node.notes().comments)).field("result", result).end_object();
      out += '\n';
    }
    state->apply(node.action);
  }
  return out;
}

}  // namespace kavade
