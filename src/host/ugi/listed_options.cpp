#include "ugi/listed_options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "text/unicode.hpp"
#include "text/words.hpp"

namespace kavade {
namespace {

/// What follows each `key`, up to the next key of any kind.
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

void ListedOptions::add(std::string_view words) {
  constexpr size_t max_listed = 1000;
  constexpr size_t longest = 4000;
  words = words.substr(0, longest);
  const size_t type = std::min(words.find(" type "), words.size());
  if (options_.size() < max_listed)
    options_.push_back({std::string(trim(words.substr(0, type))), std::string(words.substr(type))});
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
