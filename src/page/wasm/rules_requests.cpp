// The games and their rules, apart from any one record.

#include "kavade.hpp"
#include "requests.hpp"
#include "study/rules_summary.hpp"

namespace kavade {
namespace {

/// BYTES
MaybeRefusal answer_read(Words words, JsonWriter& json) {
  json.begin_array();
  for (const CheckedGame& game : check_games(words[0])) {
    json.begin_object()
        .field("number", game.number)
        .field("valid", game.is_valid())
        .field("kgn", game.kgn());
    json.key("ruling")
        .raw(game.ruling_json(IllegalAction::leaves_unfinished))
        .key("findings")
        .begin_array();
    for (const LocatedFinding& finding : game.findings) {
      json.begin_object().field("line", finding.line).field("column", finding.column);
      json.field("code", name_of(finding.code)).field("message", finding.message).end_object();
    }
    json.end_array().end_object();
  }
  json.end_array();
  return std::nullopt;
}

/// GAME RULES POSITION
MaybeRefusal answer_position(Words words, JsonWriter& json) {
  auto made = make_state(words[0], words[1], words[2]);
  if (!made) return made.refusal();
  const State& state = **made;
  json.begin_object().field("position", state.text()).field("result", result_text(state.result()));
  json.field("picture", state_picture(state)).key("actions").begin_object();
  for (const Action action : state.actions())
    json.user_key(state.action_text(action)).value(state.after(action)->text());
  json.end_object().end_object();
  return std::nullopt;
}

/// GAME RULES POSITION DEPTH
MaybeRefusal answer_perft(Words words, JsonWriter& json) {
  auto state = make_state(words[0], words[1], words[2]);
  if (!state) return state.refusal();
  json.value((*state)->perft(static_cast<int>(parse_unsigned(words[3]).value_or(0))));
  return std::nullopt;
}

MaybeRefusal answer_catalogue(Words /*words*/, JsonWriter& json) {
  json.begin_array();
  for (const GameInfo* game : all_games()) {
    const RulesSummary& summary = rules_summary_of(*game);
    json.begin_object()
        .field("id", game->id)
        .field("name", game->name)
        .field("summary", summary.summary);
    json.field("rules", std::vector(summary.rules.begin(), summary.rules.end()));
    json.key("options").begin_array();
    for (const OptionInfo& option : game->options) {
      std::vector<std::string> values;
      for (int value = option.min; value <= option.max; value += option.step)
        values.push_back(option.text(value));
      json.begin_object()
          .field("name", option.name)
          .field("meaning", summary.meaning_of(option.name));
      json.field("values", values).field("usual", option.text(option.default_value)).end_object();
    }
    json.end_array().end_object();
  }
  json.end_array();
  return std::nullopt;
}

}  // namespace

std::span<const Request> rules_requests() {
  static constexpr std::array requests{
      Request{"read", 1, answer_read}, Request{"position", 3, answer_position},
      Request{"perft", 4, answer_perft}, Request{"catalogue", 0, answer_catalogue}};
  return requests;
}

}  // namespace kavade
