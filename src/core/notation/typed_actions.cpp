#include "notation/typed_actions.hpp"

#include <algorithm>

#include "grammar/matching.hpp"
#include "grammar/tokens.hpp"
#include "notation/movetext.hpp"

namespace kavade {

std::string_view take_entry(std::string_view& words) {
  const std::string_view word = take_word(words);
  const size_t opening = word.find_first_of("{;");
  if (opening == Span::npos) return word;
  const Span rest = span_between(word.data(), end_of(words));
  const char* closed = grammar::match_end<grammar::comment>(rest.data() + opening, end_of(rest));
  words = span_between(closed != nullptr ? closed : end_of(rest), end_of(rest));
  return span_between(rest.data(), words.data());
}

TypedActions read_typed_actions(const State& state, std::string_view movetext) {
  const Setting setting{state.clone(), true};
  Header header;
  header.game = &state.game();
  header.setting = &setting;
  Reading reading;
  TreeBuilder builder;
  builder.begin(reading.record);
  const Passage passage{Passage::Kind::movetext, movetext};
  Replays().read(header, {&passage, 1}, reading, &builder, nullptr);
  builder.finish();
  // With no claims to check, nothing else would notice.
  if (const Span words = reading.main_line.closing_words; !words.empty())
    reading.findings.add(Code::unreadable_token, words,
                         state.explain(Code::unreadable_token, words));

  TypedActions typed;
  typed.comments = reading.record.comments;
  for (const Node& node : reading.record.main) {
    typed.actions.push_back(node.action);
    std::ranges::copy(node.notes().marks, std::back_inserter(typed.marks));
    std::ranges::copy(node.notes().comments, std::back_inserter(typed.comments));
  }
  if (!reading.is_valid()) {
    typed.error = reading.findings.first_error();
    typed.error->span = {};
  }
  return typed;
}

}  // namespace kavade
