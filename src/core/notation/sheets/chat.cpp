#include "notation/sheets/chat.hpp"

#include "notation/kgn/loose_forms.hpp"

namespace kavade {
namespace {

namespace g = grammar;

/// Takes two or three numbers that are joined by some of the signs, as in a date or a time.
bool take_joined_numbers(std::string_view& text, std::string_view signs, bool may_have_spaces) {
  int count = g::take<g::digits>(text) ? 1 : 0;
  while (count > 0 && !text.empty() && signs.find(text.front()) != std::string_view::npos) {
    std::string_view next = text.substr(1);
    if (may_have_spaces) take_prefix(next, " ");
    if (!g::take<g::digits>(next)) break;
    text = next;
    ++count;
  }
  return count == 2 || count == 3;
}

/// Passes over "AM" or its like, in any language.
void skip_part_of_day(std::string_view& text) {
  using Letter = g::seq<g::not_at<g::sor<g::digit, g::dash>>, g::not_one<']', ')', ':', ','>>;
  g::take<g::rep_max<40, Letter>>(text);
}

bool take_date(std::string_view& text) {
  using Month = g::seq<g::rep_min_max<3, 30, g::sor<g::alpha, g::not_range<'\0', '\x7F'>>>,
                       g::opt<g::one<'.'>>>;
  using Day = g::seq<g::rep_min_max<1, 2, g::digit>, g::opt<g::one<'.', ','>>>;
  using Space = g::one<' '>;
  using WithMonth = g::seq<g::sor<g::seq<Day, Space, Month>, g::seq<Month, Space, Day>>, Space,
                           g::rep<4, g::digit>>;
  if (g::take<WithMonth>(text)) return true;
  if (!take_joined_numbers(text, "/.-", true)) return false;
  take_prefix(text, ".");
  return true;
}

bool take_time(std::string_view& text, int& minute) {
  skip_part_of_day(text);
  std::string_view time = text;
  if (!take_joined_numbers(text, ":.h", false)) return false;
  const auto take_number = [&] {
    const std::string_view digits = g::matched<g::digits>(time);
    time.remove_prefix(std::min(digits.size() + 1, time.size()));
    return static_cast<int>(parse_unsigned(digits).value_or(0) % 60);
  };
  minute = take_number() % 12 * 60;
  minute += take_number();
  return true;
}

/// Some regions put the time first.
bool take_date_and_time(std::string_view& text, int& minute) {
  const std::string_view start = text;
  if (take_date(text) && g::take<g::star<g::sor<g::gap, g::dash, g::one<',', '|'>>>>(text) &&
      take_time(text, minute))
    return true;
  text = start;
  if (!take_time(text, minute)) return false;
  skip_part_of_day(text);
  return g::take<g::seq<g::opt<g::one<','>>, g::gaps>>(text) && take_date(text);
}

/// Takes "Sender: ", and returns the name. The colon of a time or an address does not end one.
std::string_view take_sender(std::string_view& text) {
  constexpr size_t longest_name = 120;
  for (size_t size = text.find(':'); size <= longest_name; size = text.find(':', size + 1)) {
    std::string_view rest = text.substr(size + 1);
    const bool is_in_number =
        size > 0 && is_digit(text[size - 1]) && g::starts_with<g::seq<g::digit, g::digit>>(rest);
    if (is_in_number || rest.starts_with("//")) continue;
    take_prefix(rest, " ");
    const std::string_view name = text.substr(0, size);
    if (size > 0) text = rest;
    return trim(name);
  }
  return {};
}

/// Takes a stamp that starts with its date, and returns the sender. Unless brackets or a dash set
/// the time off, there must be one.
std::optional<std::string_view> take_stamp(std::string_view& text, int& minute) {
  const bool has_bracket = g::take<g::one<'[', '('>>(text);
  if ((!has_bracket && !g::starts_with<g::digit>(text)) || !take_date_and_time(text, minute))
    return std::nullopt;
  std::string_view rest = text;
  skip_part_of_day(rest);
  if (has_bracket ? g::take<g::one<']', ')'>>(rest)
                  : g::take<g::seq<g::gaps, g::dash, g::one<' '>>>(rest)) {
    text = rest;
    return take_sender(text);
  }
  using AmOrPm = g::seq<g::gaps, g::one<'a', 'A', 'p', 'P'>, g::opt<g::one<'.'>>, g::one<'m', 'M'>,
                        g::word_end, g::opt<g::one<'.'>>>;
  if (has_bracket || !g::take<g::seq<g::opt<AmOrPm>, g::gaps, g::opt<g::one<':', ',', '|'>>>>(text))
    return std::nullopt;
  // In a table, a comma straight after the time starts the next cell.
  const bool is_set_off = text.starts_with(' ') || text.data()[-1] == ' ';
  const std::string_view sender = take_sender(text);
  return is_set_off && !sender.empty() ? std::optional(sender) : std::nullopt;
}

/// Returns the sender, if the line is "Sender, [25.12.26 10:41]".
std::string_view telegram_sender(std::string_view line, int& minute) {
  const size_t bracket = line.rfind(", [");
  if (bracket == std::string_view::npos) return {};
  std::string_view rest = line.substr(bracket + 3);
  if (!take_date_and_time(rest, minute)) return {};
  skip_part_of_day(rest);
  return trim(rest) == "]" || trim(rest) == "]:" ? line.substr(0, bracket) : "";
}

}  // namespace

Stamp stamp_at(SourceText text) {
  constexpr size_t longest_stamp = 256;
  const SourceText typed =
      text.substr(0, std::min(text.substr(0, longest_stamp).find('\n'), longest_stamp));
  const bool may_be_telegram = typed.size() < longest_stamp && typed.find(']') != SourceText::npos;
  if (!may_be_telegram &&
      !g::starts_with<g::sor<g::one<'[', '('>, g::digit, g::not_range<'\0', '\x7F'>>>(text))
    return {};
  // Every time has two digits together. Few lines of play do, so most are ruled out at once.
  const auto may_be_digit = [](char c) {
    return is_digit(c) || static_cast<unsigned char>(c) >= 0x80;
  };
  if (std::ranges::adjacent_find(
          typed, [&](char a, char b) { return may_be_digit(a) && may_be_digit(b); }) == typed.end())
    return {};
  // A move's number has its full stop, and then a space or a letter.
  using TurnNumber = g::seq<g::digits, g::one<'.', ')'>, g::opt<g::one<' '>>,
                            g::sor<g::seq<g::alpha, g::digit>, g::seq<g::digit, g::one<':', ','>>>>;
  if (!may_be_telegram && g::starts_with<TurnNumber>(typed)) return {};
  const PlainText line(typed);
  const auto as_typed = [&](const char* place) {
    return line.typed_at(static_cast<size_t>(place - line.text().data()));
  };
  const auto typed_name = [&](std::string_view name) {
    return name.empty() ? SourceText{}
                        : text_between(as_typed(name.data()), as_typed(end_of(name)));
  };
  std::string_view rest = line.text();
  int minute = 0;
  if (const auto sender = take_stamp(rest, minute))
    return {text_between(text.data(), as_typed(rest.data())), typed_name(*sender), minute};
  const std::string_view sender = may_be_telegram ? telegram_sender(line.text(), minute) : "";
  if (sender.empty()) return {};
  return {text.substr(0, typed.size() + 1), typed_name(sender), minute};
}

int minute_at(SourceText text) {
  int minute = 0;
  take_time(text, minute);
  return minute;
}

SourceText after_stamp(SourceText text) {
  text.remove_prefix(stamp_at(text).text.size());
  g::take<g::gaps>(text);
  return text;
}

SourceText without_edited_mark(SourceText line) {
  const size_t mark = line.rfind('<');
  if (mark == 0 || mark == SourceText::npos || !g::matches<g::edited_mark>(line.substr(mark)))
    return line;
  line = trim(line.substr(0, mark));
  return trim(line.ends_with("\u200E") ? line.substr(0, line.size() - 3) : line);
}

void blank_out_marks(std::string& text) {
  constexpr int most_lines_above = 20;
  SourceText rest = text;
  for (int line = 0; stamp_at(rest).text.empty(); ++line) {
    if (line == most_lines_above || rest.find('\n') == SourceText::npos) return;
    rest.remove_prefix(rest.find('\n') + 1);
  }
  const auto blank = [&](SourceText mark) {
    std::fill_n(text.begin() + (mark.data() - text.data()), mark.size(), ' ');
  };
  constexpr SourceText opening = "@\xE2\x81\xA8";
  constexpr SourceText closing = "\xE2\x81\xA9";
  for (size_t at = rest.find(opening); at != SourceText::npos; at = rest.find(opening, at)) {
    blank(rest.substr(at, opening.size()));
    const size_t end = rest.substr(at, 256).find(closing);
    if (end != SourceText::npos) blank(rest.substr(at + end, closing.size()));
  }
  for (const char mark : {'*', '_'}) {
    for (size_t at = rest.find(mark, 2); at != SourceText::npos; at = rest.find(mark, at + 1)) {
      if (rest.substr(at - 2, 2) != ": ") continue;
      const SourceText before = rest.substr(0, at).substr(at - std::min<size_t>(at, 256));
      const SourceText line = rest.substr(at - before.size() + before.rfind('\n') + 1);
      if (after_stamp(line).data() != &rest[at]) continue;
      const SourceText words = without_edited_mark(trim(after_stamp(message_at(line))));
      if (words.size() < 3 || is_space(words[1]) || words.find(mark, 1) != words.size() - 1)
        continue;
      blank(words.substr(0, 1));
      blank(words.substr(words.size() - 1));
    }
  }
}

SourceText message_at(SourceText text) {
  size_t end = text.find('\n', stamp_at(text).text.size());
  for (; end != SourceText::npos; end = text.find('\n', end + 1)) {
    SourceText next = text.substr(end + 1);
    if (g::take<g::gaps>(next) && !stamp_at(next).text.empty()) break;
  }
  return text.substr(0, end);
}

}  // namespace kavade
