#include "ugi/command_words.hpp"

#include "system/failure.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace kavade {

std::vector<std::string> command_words(std::string_view command) {
  std::vector<std::string> words;
  bool in_word = false;
  char quote = 0;
  for (size_t i = 0; i < command.size(); ++i) {
    const char c = command[i];
    if (quote == 0 && is_space(c)) {
      in_word = false;
      continue;
    }
    if (!in_word) words.emplace_back();
    in_word = true;
    const bool escapes =
        c == '\\' && i + 1 < command.size() &&
        (quote == 0 || (quote == '"' &&
                        std::string_view("\"\\$`").find(command[i + 1]) != std::string_view::npos));
    if (escapes) {
      words.back() += command[++i];
    } else if (quote == 0 && (c == '"' || c == '\'')) {
      quote = c;
    } else if (c == quote) {
      quote = 0;
    } else {
      words.back() += c;
    }
  }
  if (quote != 0) throw Failure("the command " + in_quotes(command) + " has a quote left open");
  if (words.empty()) throw Failure("an engine's command is empty");
  return words;
}

}  // namespace kavade
