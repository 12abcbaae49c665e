#include "record/termination.hpp"

#include <algorithm>
#include <array>

#include "text/names.hpp"
#include "text/plain_text.hpp"
#include "text/translation.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace kavade {
namespace {

/// The names, in the order of the enum. Tags have them in English.
constexpr auto termination_table = std::to_array<std::string_view>(
    {"", translatable("normal"), translatable("repetition"), translatable("agreement"),
     translatable("resignation"), translatable("time forfeit"), translatable("illegal move"),
     translatable("crash"), translatable("move limit"), translatable("adjudication"),
     translatable("abandoned"), translatable("bye"), translatable("no show"),
     translatable("unrecorded"), ""});

constexpr std::array<std::pair<std::string_view, Termination>, 11> usual_words{{
    {"walkover", Termination::no_show},
    {"w/o", Termination::no_show},
    {"default", Termination::no_show},
    {"defaulted", Termination::no_show},
    {"absent", Termination::no_show},
    {"absence", Termination::no_show},
    {"resigned", Termination::resignation},
    {"resigns", Termination::resignation},
    {"drawagreed", Termination::agreement},
    {"agreeddraw", Termination::agreement},
    {"agreed", Termination::agreement},
}};

}  // namespace

Termination parse_termination(std::string_view text, bool has_moves) {
  for (size_t i = 0; i < termination_table.size(); ++i) {
    if (text == termination_table[i]) return static_cast<Termination>(i);
  }
  const std::string wanted = squeezed(plain_value(text));
  for (size_t i = 0; i < termination_table.size(); ++i) {
    if (wanted == squeezed(termination_table[i])) return static_cast<Termination>(i);
  }
  for (const auto& [word, termination] : usual_words) {
    if (wanted == word) return termination;
  }
  return wanted == "forfeit" && !has_moves ? Termination::no_show : Termination::unknown;
}

std::string_view name_of(Termination termination) {
  return termination_table[static_cast<size_t>(termination)];
}

std::string shown_termination(std::string_view value) {
  return std::ranges::count(termination_table, value) > 0 ? tr(value) : std::string(value);
}

std::string termination_advice(std::string_view text) {
  const std::vector<std::string> names(termination_table.begin() + 1, termination_table.end() - 1);
  if (const auto nearest = near_name(text, names))
    return "; " + tr("did you mean {name}?", {{"name", in_quotes(*nearest)}});
  return "; " + tr("it is one of {names}", {{"names", list_with_or(names)}});
}

}  // namespace kavade
