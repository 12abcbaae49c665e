#include "record/embedded.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kavade {
namespace {

std::string without_trailing_zeros(std::string number) {
  number.erase(number.find_last_not_of('0') + 1);
  if (number.ends_with('.')) number.pop_back();
  return number;
}

std::optional<double> parse_score(std::string_view text) {
  const auto score = parse_decimal(text);
  return score && *score >= 0 && *score <= 1 ? score : std::nullopt;
}

}  // namespace

std::string clock_note(std::chrono::milliseconds left) {
  const int64_t ms = std::max<int64_t>(left.count(), 0);
  return fmt::format("[%clk {}:{:02}:{}]", ms / 3'600'000, ms / 60'000 % 60,
                     without_trailing_zeros(fmt::format("{:02}.{:03}", ms / 1000 % 60, ms % 1000)));
}

std::string eval_note(double movers_score, int mover, int seats) {
  const double score = seats == 2 && mover == 1 ? 1 - movers_score : movers_score;
  return "[%eval " + without_trailing_zeros(fmt::format("{:.3f}", score)) + "]";
}

std::string_view find_embedded(std::string_view comment, std::string_view name) {
  const std::string opening = fmt::format("[%{}", name);
  const auto ends_name = [&](size_t at) { return at < comment.size() && is_space(comment[at]); };
  size_t begin = comment.find(opening);
  // A program that wraps long lines may break one straight after the name.
  while (begin != std::string_view::npos && !ends_name(begin + opening.size()))
    begin = comment.find(opening, begin + 1);
  const size_t end = comment.find(']', begin);
  return end == std::string_view::npos ? "" : comment.substr(begin, end + 1 - begin);
}

std::string without_embedded(std::string_view comment, std::string_view name) {
  std::string kept;
  for (auto found = find_embedded(comment, name); !found.empty();
       found = find_embedded(comment, name)) {
    kept.append(comment.data(), found.data());
    comment = text_between(end_of(found), end_of(comment));
    if (comment.starts_with(' ')) comment.remove_prefix(1);
  }
  return std::string(trim(kept.append(comment)));
}

std::string private_comment(std::string_view comment, std::string_view shown_as) {
  return fmt::format("{} [%{} {}]", comment, private_name, shown_as);
}

std::string without_diagram_mark(std::string comment) {
  for (size_t at = 0; (at = comment.find(diagram_mark, at)) != std::string::npos;) {
    const size_t end = at + diagram_mark.size();
    comment.erase(at, diagram_mark.size() +
                          (at > 0 && comment[at - 1] == ' ' && comment[end] == ' ' ? 1 : 0));
  }
  return std::string(trim(comment));
}

std::string without_commands(std::string comment) {
  if (comment.find('[') == std::string::npos) return comment;
  for (const std::string_view name : figure_names) comment = without_embedded(comment, name);
  for (const std::string_view name : drawing_names) comment = without_embedded(comment, name);
  return without_diagram_mark(without_embedded(comment, private_name));
}

std::string commands_of(const std::string& comment, std::string_view known) {
  std::vector<std::string> commands;
  const auto keep = [&](std::string_view name) {
    for (const std::string& value : embedded_values({comment}, name))
      commands.push_back(fmt::format("[%{} {}]", name, value));
  };
  if (comment.find(diagram_mark) != std::string::npos) commands.emplace_back(diagram_mark);
  std::ranges::for_each(drawing_names, keep);
  std::ranges::for_each(figure_names, keep);
  keep(private_name);
  std::erase_if(commands, [&](const std::string& command) {
    return known.find(command) != std::string_view::npos;
  });
  return join(commands, " ");
}

std::vector<std::string> embedded_values(const std::vector<std::string>& comments,
                                         std::string_view name) {
  std::vector<std::string> values;
  for (std::string_view rest : comments) {
    for (auto found = find_embedded(rest, name); !found.empty();
         found = find_embedded(rest, name)) {
      values.emplace_back(trim(found.substr(name.size() + 2, found.size() - name.size() - 3)));
      rest = text_between(end_of(found), end_of(rest));
    }
  }
  return values;
}

std::string_view embedded_value(const std::vector<std::string>& comments, std::string_view name) {
  std::string_view value;
  for (const std::string& comment : comments) {
    const std::string_view found = find_embedded(comment, name);
    if (!found.empty()) value = trim(found.substr(name.size() + 2, found.size() - name.size() - 3));
  }
  return value;
}

std::optional<double> clock_in(const std::vector<std::string>& comments) {
  double seconds = 0;
  for (const std::string_view part : split(embedded_value(comments, "clk"), ':')) {
    const auto number = parse_decimal(part);
    if (!number || *number < 0) return std::nullopt;
    seconds = 60 * seconds + *number;
  }
  return seconds;
}

std::optional<double> eval_in(const std::vector<std::string>& comments) {
  return parse_score(embedded_value(comments, "eval"));
}

std::string reason_in(const std::vector<std::string>& comments) {
  const std::vector<std::string_view> words = split_words(embedded_value(comments, "why"));
  return join({words.begin(), words.end()}, " ");
}

std::optional<double> loss_in(const std::vector<std::string>& comments) {
  return parse_score(embedded_value(comments, "loss"));
}

}  // namespace kavade
