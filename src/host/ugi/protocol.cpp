#include "ugi/protocol.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "text/unicode.hpp"
#include "text/words.hpp"

namespace kavade {
namespace {

/// Consumes a score such as "0.62", "cp 85" or "mate -3", and converts it to an expected score.
/// Centipawns are mapped by the logistic curve, as if they were Elo points.
std::optional<double> take_score(std::string_view& words) {
  const std::string_view first = take_word(words);
  const bool has_unit = first == "cp" || first == "mate";
  const auto number = parse_signed_decimal(has_unit ? take_word(words) : first);
  if (!number) return std::nullopt;
  if (first == "cp") return 1 / (1 + std::pow(10, -*number / 400));
  if (first == "mate") return *number > 0 ? 1 : 0;
  return *number >= 0 && *number <= 1 ? number : std::nullopt;
}

/// The text after each `key` in a declaration. For "var" in "type combo var a var b", it is {a, b}.
std::vector<std::string> values_of(std::string_view key, std::string_view declaration) {
  constexpr std::array<std::string_view, 5> keys{"type", "default", "min", "max", "var"};
  std::vector<std::string> values;
  std::string_view last_key;
  for (const std::string_view word : split_words(declaration)) {
    if (std::ranges::count(keys, word) > 0) {
      last_key = word;
      if (word == key) values.emplace_back();
    } else if (last_key == key) {
      values.back().append(values.back().empty() ? "" : " ").append(word);
    }
  }
  return values;
}

}  // namespace

std::string TimeControl::text() const {
  const auto seconds = [](Milliseconds time) { return static_cast<double>(time.count()) / 1000; };
  if (clock) return fmt::format("{}+{}", seconds(*clock), seconds(increment));
  std::string words;
  go.write(words);
  return std::string(trim(words));
}

void SearchInfo::read(std::string_view words) {
  std::optional<double> given;
  std::string_view moves;
  bool is_bound = false;
  for (auto word = take_word(words); !word.empty() && word != "string"; word = take_word(words)) {
    if (word == "multipv" && take_word(words) != "1") return;
    is_bound |= word == "lowerbound" || word == "upperbound";
    if (word == "pv") moves = words;
    if (word != "score") continue;
    given = take_score(words);
    has_unusable_score = !given;
  }
  if (given && (!is_bound || !score)) score = given;
  if (!moves.empty()) line = moves;
}

void ListedOptions::add(std::string_view words) {
  const size_t type = std::min(words.find(" type "), words.size());
  const std::string_view name = trim(words.substr(0, type));
  const auto is_this = [&](const std::string& wanted) { return equal_ignoring_case(wanted, name); };
  if (std::ranges::any_of(wanted_, is_this) && !has(name))
    options_.push_back({std::string(name), std::string(words.substr(type))});
}

const ListedOptions::Option* ListedOptions::find(std::string_view name) const {
  const auto found = std::ranges::find_if(
      options_, [&](const Option& option) { return equal_ignoring_case(option.name, name); });
  return found != options_.end() ? &*found : nullptr;
}

bool ListedOptions::is_on_by_default(std::string_view name) const {
  const Option* option = find(name);
  return option != nullptr && join(values_of("default", option->declaration), "") != "false";
}

std::string ListedOptions::objection_to(const std::string& name, const std::string& value) const {
  const Option* option = find(name);
  if (option == nullptr) return "lists no option " + in_quotes(name);
  const auto declared = [&](std::string_view key) {
    return join(values_of(key, option->declaration), "");
  };
  std::vector<std::string> choices = values_of("var", option->declaration);
  if (declared("type") == "check") choices = {"true", "false"};
  std::string wanted;
  if (declared("type") == "spin") {
    const auto number = parse_signed_decimal(trim(value));
    const auto least = parse_signed_decimal(declared("min"));
    const auto most = parse_signed_decimal(declared("max"));
    if (!number || *number < least.value_or(*number) || *number > most.value_or(*number))
      wanted = "a number" + (least ? " from " + declared("min") : "") +
               (most ? " up to " + declared("max") : "");
  } else if (std::ranges::count(choices, lower_case(value), lower_case) == 0) {
    wanted = choices.empty() ? "" : join_list(choices, "or");
  }
  return wanted.empty() ? ""
                        : fmt::format("takes {} for {}, and is given {}", wanted, in_quotes(name),
                                      in_quotes(value));
}

}  // namespace kavade
