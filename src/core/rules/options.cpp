#include "rules/options.hpp"

#include "text/names.hpp"
#include "text/plain_text.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace kavade {
namespace {

/// One word for each pair, however it was spaced or separated.
std::string tidy_pairs(std::string_view text) {
  std::string pairs;
  for (const char c : lower_case(plain_value(text))) {
    if (c == '=' && pairs.ends_with(' ')) pairs.pop_back();
    if (c != ' ' || !pairs.ends_with('=')) pairs += c == ',' || c == ';' ? ' ' : c;
  }
  return pairs;
}

Checked<int> parse_value(const OptionInfo& option, std::string_view text) {
  const auto number = parse_unsigned(text);
  if (option.is_number() && option.step == 1) {
    if (number && *number >= static_cast<uint64_t>(option.min) &&
        *number <= static_cast<uint64_t>(option.max)) {
      return static_cast<int>(*number);
    }
    return Refusal{Code::bad_option_value,
                   tr("{option} is a whole number from {least} to {most}, not {text}",
                      {{"option", option.name},
                       {"least", option.min},
                       {"most", option.max},
                       {"text", in_quotes(text)}})};
  }
  std::vector<std::string> choices;
  for (int value = option.min; value <= option.max; value += option.step) {
    if (option.is_number() ? number == static_cast<uint64_t>(value) : text == option.words[value])
      return value;
    choices.push_back(option.text(value));
  }
  std::string message =
      tr("{option} is {choices}, not {text}",
         {{"option", option.name}, {"choices", list_with_or(choices)}, {"text", in_quotes(text)}});
  if (!option.is_number()) message += did_you_mean(text, choices, std::string(option.name) + "=");
  return Refusal{Code::bad_option_value, std::move(message)};
}

Refusal unknown_option(const GameInfo& game, std::string_view name) {
  std::vector<std::string> names;
  for (const OptionInfo& option : game.options) names.emplace_back(option.name);
  const auto guess = near_name(name, names);
  return {Code::unknown_option,
          tr(guess ? translatable(
                         "{game} has no option {option}; did you mean {guess}? It has {options}")
                   : translatable("{game} has no option {option}; it has {options}"),
             {{"game", game.shown_name()},
              {"option", in_quotes(name)},
              {"guess", guess.value_or("")},
              {"options", list_with_and(names)}})};
}

}  // namespace

std::vector<std::string> option_pairs_in(std::string_view text) {
  const std::string pairs = tidy_pairs(text);
  const std::vector<std::string_view> words = split_words(pairs);
  return {words.begin(), words.end()};
}

Checked<ChosenOptions> parse_options(const GameInfo& game, std::string_view text,
                                     UnknownOption unknown) {
  ChosenOptions chosen;
  const std::string pairs = tidy_pairs(text);
  for (std::string_view pair : split_words(pairs)) {
    const std::string_view name = pair.substr(0, pair.find('='));
    const auto option = std::ranges::find(game.options, name, &OptionInfo::name);
    if (option == game.options.end()) {
      if (unknown == UnknownOption::skip) continue;
      return unknown_option(game, name);
    }
    pair.remove_prefix(std::min(pair.size(), name.size() + 1));
    auto value = parse_value(*option, pair);
    if (!value && unknown == UnknownOption::skip) continue;
    if (!value) return value.refusal();
    if (chosen.emplace(option->name, *value).first->second != *value)
      return Refusal{Code::bad_option_value,
                     tr("{option} is given two values", {{"option", name}})};
  }
  return chosen;
}

Options with_defaults(const GameInfo& game, const ChosenOptions& chosen) {
  Options options(game.options);
  for (const auto& [name, value] : chosen) options = options.with(name, value);
  return options;
}

std::string options_text(const GameInfo& game, const Options& options) {
  std::string text;
  for (const OptionInfo& option : game.options) {
    const int value = options[option.name];
    if (!option.is_written(value)) continue;
    if (!text.empty()) text += ' ';
    text.append(option.name).append("=").append(option.text(value));
  }
  return text;
}

}  // namespace kavade
