#include "cli/language.hpp"

#include <cstdlib>

#include "tables/table_file.hpp"

namespace kavade::cli {

Language language_of_locale() {
  const auto variable = [](const char* name) {
    const char* value = std::getenv(name);
    return std::string_view(value != nullptr ? value : "");
  };
  std::string_view locale;
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (locale.empty()) locale = variable(name);
  }
  // Scripts set this locale to have the same words everywhere.
  if (locale == "C" || locale == "POSIX") return Language::english;
  for (const std::string_view name : split(variable("LANGUAGE"), ':')) {
    if (const auto language = language_named(name)) return *language;
  }
  return language_named(locale).value_or(Language::english);
}

std::string flag_advice(FrontAdvice advice, Arguments arguments) {
  using enum FrontAdvice;
  switch (advice) {
    case see_errors: return tr("see kavade validate");
    case see_all_doubts: return tr("standings --json lists them all");
    case go_past_doubts: return tr("--no-strict goes on past them");
    case give_game: return tr("or pass --game");
    case choose_game: return tr("name one with --game");
    case choose_event: return tr("choose one with --event");
    case start_event:
      return tr("choose one with --event, or give pair no files to start a new event");
    case give_entries: return tr("give the entry list with --entries");
    case give_rules: return tr("or pass --rules {rules}", arguments);
    case give_setup: return tr("or pass --setup");
    case share_points: return tr("with --points share a win is 1 at each");
    case name_column: return tr("use --column \"{heading}={meaning}\" or the like", arguments);
    case name_encoding: return tr("use --encoding {encoding} or the like", arguments);
    case solve: return advice_to_solve(arguments);
  }
  return "";
}

}  // namespace kavade::cli
