#include "notation/sheets/lines.hpp"

#include "notation/kgn/loose_forms.hpp"
#include "notation/sheets/cells.hpp"
#include "rules/catalogue.hpp"

namespace kavade {
namespace {

namespace g = grammar;
using LineKind = SheetLine::Kind;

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
  using Letter = g::seq<g::not_at<g::sor<g::digit, g::dash>>, g::not_one<']', ':', ','>>;
  g::take<g::rep_max<40, Letter>>(text);
}

bool take_date(std::string_view& text) {
  if (!take_joined_numbers(text, "/.-", true)) return false;
  take_prefix(text, ".");
  return true;
}

bool take_time(std::string_view& text) {
  skip_part_of_day(text);
  if (!take_joined_numbers(text, ":.h", false)) return false;
  skip_part_of_day(text);
  return true;
}

/// Some regions put the time first.
bool take_date_and_time(std::string_view& text) {
  const std::string_view start = text;
  if (take_date(text)) {
    take_prefix(text, ",");
    if (take_time(text)) return true;
  }
  text = start;
  return take_time(text) && take_prefix(text, ",") && g::take<g::gaps>(text) && take_date(text);
}

/// Passes over "Sender: ". The app's own notices have no sender.
void skip_sender(std::string_view& text) {
  constexpr size_t longest_name = 120;
  using Colon = g::seq<g::one<':'>, g::sor<g::one<' '>, g::at<g::line_end>>>;
  for (size_t size = 0; size <= std::min(longest_name, text.size()); ++size) {
    std::string_view rest = text.substr(size);
    if (!g::take<Colon>(rest)) continue;
    if (size > 0) text = rest;
    return;
  }
}

/// The start of the line up to where `Stop` matches, if that is within `longest` bytes.
template <class Stop>
std::optional<SourceText> line_up_to(SourceText text, size_t longest) {
  for (size_t size = 0; size <= std::min(longest, text.size()); ++size) {
    if (g::starts_with<Stop>(text.substr(size))) return text.substr(0, size);
    if (text.substr(size).starts_with('\n')) break;
  }
  return std::nullopt;
}

/// The ":", "=" or "-" between a heading's name and its value.
using HeadingSign = g::sor<g::seq<g::one<':'>, g::opt<g::dash, g::at<g::gap>>>, g::one<'='>,
                           g::seq<g::dash, g::at<g::sor<g::gap, g::line_end>>>>;

/// A heading's value ends with its line, or at a comment.
using HeadingEnd = g::sor<g::line_end, g::seq<g::one<' ', '\t'>, g::one<';', '{'>>, g::edited_note>;

std::optional<SheetLine> heading_at(SourceText text) {
  constexpr size_t longest_label = 60;
  constexpr size_t longest_game_name = 100;
  if (is_digit(text.front())) return std::nullopt;
  const auto label = line_up_to<HeadingSign>(text, longest_label);
  std::string_view name = label && !label->empty() ? heading_name_for(*label) : "";
  std::optional<SourceText> value;
  if (!name.empty()) {
    SourceText rest = text.substr(label->size());
    g::take<g::seq<HeadingSign, g::gaps>>(rest);
    // Options may be parted by semicolons, so Rules takes its whole line.
    value = name == name_of(TagId::rules) ? line_up_to<g::line_end>(rest, SIZE_MAX)
                                          : line_up_to<HeadingEnd>(rest, SIZE_MAX);
  } else {
    name = name_of(TagId::game);
    value = line_up_to<HeadingEnd>(text, longest_game_name);
    if (value && (value->find('\t') != SourceText::npos || !game_named(*value))) value.reset();
  }
  if (!value) return std::nullopt;
  const SourceText note = g::matched<g::edited_note>(text_between(end_of(*value), end_of(text)));
  return SheetLine{LineKind::heading,
                   text_between(text.data(), end_of(note)),
                   {identify_tag(name), TagText::Form::literal, name, trim(*value), trim(*value)}};
}

/// Prose runs to the end of its line, or to a tag.
SourceText prose_at(SourceText text) {
  const SourceText words = g::matched<g::open_text>(text);
  const bool is_prose =
      g::starts_with<g::sor<g::line_end, g::tag_start>>(text.substr(words.size())) &&
      g::starts_with<g::prose>(words) && stamp_at(text).empty();
  return is_prose ? words : SourceText{};
}

template <class Type, class... Types>
concept one_of_types = (std::is_same_v<Type, Types> || ...);

/// PEGTL's action, which keeps the name and the value of a tag.
template <class Rule>
struct KeepTagPart : g::nothing<Rule> {};

template <
    one_of_types<g::tag_name, g::short_name, g::exact_value, g::loose_value, g::unquoted_value>
        Rule>
struct KeepTagPart<Rule> {
  static void apply(const auto& in, TagText& tag) {
    (one_of_types<Rule, g::tag_name, g::short_name> ? tag.name : tag.text) = in.string_view();
  }
};

}  // namespace

SheetLine classify_line(SourceText text) {
  using MovesLabel = g::seq<TAO_PEGTL_ISTRING("moves"), g::word_end, g::gaps,
                            g::sor<HeadingSign, g::at<g::line_end>>>;
  using Words = g::seq<g::sor<g::colon_result, g::draw, g::verdict>, g::stops>;
  if (text.empty()) return {LineKind::end_of_text};

  if (g::starts_with<g::tag_start>(text)) return {LineKind::tag};
  if (const auto heading = heading_at(text)) return *heading;
  if (starts_table(text)) return {LineKind::table_header};
  if (const SourceText label = g::matched<MovesLabel>(text); !label.empty())
    return {LineKind::moves_label, label};
  if (const SourceText words = g::matched<g::in_plain_text<Words, 1024>>(text); !words.empty())
    return {LineKind::result_words, words};
  if (g::starts_with<g::line_of_play>(text)) return {LineKind::play};
  const SourceText prose = prose_at(text);
  return {prose.empty() ? LineKind::other : LineKind::prose, prose};
}

std::optional<SheetLine> tag_at(SourceText text) {
  TagText tag{TagId::other, TagText::Form::escaped, {}, {}, {}};
  g::Input in(text.data(), end_of(text), "");
  const bool is_sound = g::parse<g::tag, KeepTagPart>(in, tag);
  const SourceText whole =
      is_sound ? text_between(text.data(), in.current()) : g::matched<g::broken_tag>(text);
  if (whole.empty() || (!is_sound && heading_at(text))) return std::nullopt;
  if (!is_sound) {
    SourceText name = whole;
    g::take<g::seq<g::opt<g::one<'['>>, g::gaps>>(name);
    tag.form = TagText::Form::broken;
    tag.name = g::matched<g::plus<g::identifier_other>>(name);
    tag.text = trim(whole);
  }
  tag.id = identify_tag(tag.name);
  tag.place = tag.text;
  return SheetLine{LineKind::tag, whole, tag};
}

// "[25/12/26, 10:41:07 AM] Sender: " or "25/12/2026, 10:41 - Sender: "
SourceText stamp_at(SourceText text) {
  constexpr size_t longest_stamp = 256;
  if (!g::starts_with<g::sor<g::one<'['>, g::digit, g::not_range<'\0', '\x7F'>>>(text)) return {};
  const PlainText line(
      text.substr(0, text.substr(0, longest_stamp).find('\n')).substr(0, longest_stamp));
  std::string_view rest = line.text();
  const bool is_stamp = take_prefix(rest, "[")
                            ? take_date_and_time(rest) && take_prefix(rest, "]")
                            : g::starts_with<g::digit>(rest) && take_date_and_time(rest) &&
                                  g::take<g::seq<g::gaps, g::dash, g::one<' '>>>(rest);
  if (!is_stamp) return {};
  skip_sender(rest);
  return text_between(text.data(), line.typed_at(line.text().size() - rest.size()));
}

SourceText after_stamp(SourceText text) {
  text.remove_prefix(stamp_at(text).size());
  g::take<g::gaps>(text);
  return text;
}

SourceText chatter_at(SourceText text) {
  using NumberAlone =
      g::in_plain_text<g::sor<g::turn_number, g::seq<g::digits, g::gaps, g::line_end>>>;
  using Talk = g::sor<g::prose, g::until<g::eof, g::not_at<g::digit>, g::any>>;
  if (stamp_at(text).empty()) return {};
  SourceText rest = after_stamp(text);
  if (classify_line(rest).kind < LineKind::prose || g::starts_with<NumberAlone>(rest) ||
      !stamp_at(rest).empty() || !g::take<g::rematch<g::plus<g::in_line>, Talk>>(rest))
    return {};

  // The message goes on for as long as its lines are prose.
  for (SourceText next = rest; g::take<g::whites>(next);) {
    const SheetLine line = classify_line(next);
    if (line.kind != LineKind::prose) break;
    rest = next = next.substr(line.text.size());
  }
  return text_between(text.data(), rest.data());
}

bool looks_like_play(SourceText text) {
  for (SourceText line : split(text, '\n')) {
    g::take<g::whites>(line);
    const SheetLine read = classify_line(after_stamp(line));
    if (read.kind == LineKind::heading && read.tag.id >= TagId::player1 &&
        read.tag.id <= TagId::result)
      return true;
  }
  return g::starts_with<g::holds_play>(PlainText(text).text());
}

}  // namespace kavade
