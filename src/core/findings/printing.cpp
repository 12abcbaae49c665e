#include "findings/printing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "text/json_writer.hpp"
#include "text/translation.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace kavade {
namespace {

/// The line around a span, cut to a window if it is long.
struct Excerpt {
  std::string before;
  std::string marked;
  std::string after;
};

Excerpt excerpt_around(SourceText span, std::string_view text) {
  assert(span.data() >= text.data() && span.data() <= end_of(text));
  constexpr size_t reach = 90;
  const auto at = static_cast<size_t>(span.data() - text.data());
  size_t begin = at;
  while (begin > 0 && text[begin - 1] != '\n' && at - begin < reach) --begin;
  while (begin < at && is_continuation_byte(text[begin])) ++begin;
  const auto in_line = [&](size_t i) {
    return i < text.size() && text[i] != '\n' && text[i] != '\r';
  };
  size_t end = at;
  while (in_line(end) && (end - at < reach || is_continuation_byte(text[end]))) ++end;
  const size_t split = std::min(end, at + span.size());
  return {(begin > 0 && text[begin - 1] != '\n' ? "..." : "") +
              printable(text.substr(begin, at - begin)),
          printable(text.substr(at, split - at)),
          printable(text.substr(split, end - split)) + (in_line(end) ? "..." : "")};
}

/// These words are never translated, since editors and scripts read them.
std::string_view severity_text(const Finding& finding) {
  return finding.is_error() ? "error" : "warning";
}

bool is_about_whole_file(const Finding& finding) {
  return finding.code == Code::no_game || finding.code == Code::not_text ||
         finding.code == Code::chess_pgn || finding.code == Code::archive_too_large ||
         finding.code == Code::unread_member;
}

std::string legal_text(const Finding& finding) {
  return finding.legal.empty()
             ? ""
             : tr("legal here: {actions}", {{"actions", join(finding.legal, ", ")}});
}

}  // namespace

std::string change_text(const Suggestion& suggestion) {
  if (suggestion.replacement.empty())
    return tr("drop {text}", {{"text", in_quotes(suggestion.old)}});
  if (!suggestion.fills_gap) {
    // Translators: A proposed repair, in which the new text takes the place of the old.
    return tr("{new} for {old}",
              {{"new", in_quotes(suggestion.replacement)}, {"old", in_quotes(suggestion.old)}});
  }
  std::string_view turn = suggestion.replacement;
  turn.remove_suffix(suggestion.old.size());
  return tr("a turn is missing before this one, such as {turn}", {{"turn", in_quotes(trim(turn))}});
}

std::string one_line_text(const Finding& finding) {
  return fmt::format("{} [{}]{}{}", finding.message, name_of(finding.code),
                     finding.legal.empty() ? "" : "; ", legal_text(finding));
}

void append_finding(std::string& out, const Finding& finding, const Origin& origin, Style style) {
  const std::string label = std::string(severity_text(finding)) + ":";
  out += fmt::format("{} {} {} [{}]\n",
                     style.bold(place_text(origin.file, origin.locator.tab(),
                                           origin.locator.locate(finding.span.data())) +
                                ":"),
                     finding.is_error() ? style.red(label) : style.yellow(label),
                     printable(finding.message), name_of(finding.code));
  if (is_about_whole_file(finding)) return;

  const Excerpt line = excerpt_around(finding.span, origin.locator.text());
  const std::string number = fmt::format("{:>5}", origin.locator.locate(finding.span.data()).line);
  const std::string margin(number.size(), ' ');
  const std::string caret =
      "^" + std::string(std::max<size_t>(display_width(line.marked), 1) - 1, '~');
  out += fmt::format("{} | {}{}{}\n", number, line.before, line.marked, line.after);
  out += fmt::format("{} | {}{}\n", margin, std::string(display_width(line.before), ' '),
                     style.green(caret));
  out += margin + " = ";
  out += finding.turn > 0
             ? tr("game {number}, turn {turn}", {{"number", origin.number}, {"turn", finding.turn}})
             : tr("game {number}", {{"number", origin.number}});
  if (!finding.legal.empty()) out += "; " + legal_text(finding);
  out += '\n';
  if (!finding.hint.empty()) out += fmt::format("{} = {}\n", margin, printable(finding.hint));
  for (const Suggestion& suggestion : finding.suggestions.value_or(std::vector<Suggestion>{})) {
    const Location at = origin.locator.locate(suggestion.old.data());
    // Translators: A proposed repair, after the line and the column where it is to be made.
    const std::string repair = tr(
        "try {line}:{column}: {change}",
        {{"line", at.line}, {"column", at.column}, {"change", printable(change_text(suggestion))}});
    out += fmt::format(
        "{} = {} ({})\n", margin, repair,
        suggestion.mends_all ? tr("the rest is then legal") : tr("a later error remains"));
  }
}

void append_finding_json(std::string& out, const Finding& finding, const Origin& origin) {
  const Location location = origin.locator.locate(finding.span.data());
  // A script that shows only the message should still teach the rule.
  std::string message = finding.message;
  for (const std::string& more : {legal_text(finding), finding.hint}) {
    if (!more.empty()) message += "; " + more;
  }
  JsonWriter json(out);
  json.begin_object()
      .field("file", origin.file)
      .field("line", location.line)
      .field("column", location.column)
      .field("number", origin.number)
      .field("severity", severity_text(finding))
      .field("code", name_of(finding.code))
      .field("message", message);
  if (!origin.locator.tab().empty())
    json.field("tab", origin.locator.tab()).field("cell", cell_name(location));
  if (finding.is_doubt) json.field("doubt", true);
  if (finding.turn > 0) json.field("turn", finding.turn);
  json.field_if_any("legal", finding.legal);
  if (finding.suggestions) {
    json.key("suggestions").begin_array();
    for (const Suggestion& suggestion : *finding.suggestions) {
      const Location at = origin.locator.locate(suggestion.old.data());
      json.begin_object().field("line", at.line).field("column", at.column);
      json.field("old", suggestion.old).field("new", suggestion.replacement);
      if (suggestion.fills_gap) json.field("gap", true);
      json.end_object();
    }
    json.end_array();
  }
  json.end_object();
  out += '\n';
}

std::string ChatterCount::add(std::string_view file, uint64_t messages) {
  std::string line = file == file_ ? "" : finish();
  file_ = file;
  messages_ += messages;
  return line;
}

std::string ChatterCount::finish() {
  if (messages_ == 0) return "";
  const std::string skipped =
      trn("skipped {count} message with no play and no result",
          "skipped {count} messages with no play and no result", std::exchange(messages_, 0));
  return fmt::format("{}: warning: {} [{}]\n", printable(file_), skipped,
                     name_of(Code::stray_text));
}

}  // namespace kavade
