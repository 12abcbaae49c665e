// What a script can ask of the core. It hands over a request's words as bytes, one at a time, and
// gets JSON back. core.js is the other end.

#include <array>
#include <clocale>
#include <utility>

#include "kavade.hpp"
#include "text/json_writer.hpp"

namespace kavade {
namespace {

using Words = std::vector<std::string>;

/// BYTES
MaybeRefusal answer_read(const Words& words, JsonWriter& json) {
  json.begin_array();
  for (const CheckedGame& game : check_games(words[1])) {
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
MaybeRefusal answer_position(const Words& words, JsonWriter& json) {
  auto made = make_state(words[1], words[2], words[3]);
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
MaybeRefusal answer_perft(const Words& words, JsonWriter& json) {
  auto state = make_state(words[1], words[2], words[3]);
  if (!state) return state.refusal();
  json.value((*state)->perft(static_cast<int>(parse_unsigned(words[4]).value_or(0))));
  return std::nullopt;
}

struct Request {
  std::string_view name;
  size_t words;
  MaybeRefusal (*answer)(const Words&, JsonWriter&);
};

constexpr std::array requests{Request{"read", 2, answer_read},
                              Request{"position", 4, answer_position},
                              Request{"perft", 5, answer_perft}};

std::string answer_to(const Words& words) {
  std::string out;
  MaybeRefusal refusal = Refusal{Code::bad_field, "there is no such request"};
  for (const Request& request : requests) {
    if (words.size() != request.words || words[0] != request.name) continue;
    JsonWriter json(out);
    refusal = request.answer(words, json.begin_object().key("value"));
  }
  if (!refusal) return out + "}";
  out.clear();
  JsonWriter(out)
      .begin_object()
      .field("code", name_of(refusal->code))
      .field("message", refusal->message)
      .end_object();
  return out;
}

Words request_words;
std::string last_answer;

}  // namespace
}  // namespace kavade

extern "C" {

/// Where the script is to put the next word.
[[clang::export_name("addWord")]] char* kavade_add_word(size_t size) {
  return kavade::request_words.emplace_back(size, '\0').data();
}

/// Returns the size of the answer.
[[clang::export_name("ask")]] size_t kavade_ask() {
  // In any other locale, the iconv of wasi-libc mangles what is not ASCII.
  std::setlocale(LC_CTYPE, "C.UTF-8");
  kavade::last_answer = kavade::answer_to(std::exchange(kavade::request_words, {}));
  return kavade::last_answer.size();
}

[[clang::export_name("answer")]] const char* kavade_answer() { return kavade::last_answer.data(); }
}
