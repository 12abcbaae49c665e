// The way in from a script; core.js is the other end.

#include <clocale>
#include <utility>

#include "requests.hpp"

namespace kavade {
namespace {

std::string answer_to(const std::vector<std::string>& words) {
  std::string out;
  MaybeRefusal refusal = cannot("there is no such request");
  for (const auto requests : {rules_requests(), viewing_requests(), editing_requests(),
                              advice_requests(), sheet_requests()}) {
    for (const Request& request : requests) {
      if (words.size() <= request.min_words || words[0] != request.name) continue;
      JsonWriter json(out);
      refusal = request.answer(Words(words).subspan(1), json.begin_object().key("value"));
    }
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

std::vector<std::string> request_words;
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
