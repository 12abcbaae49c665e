#include "notation/sheets/lines.hpp"

#include "notation/kgn/loose_forms.hpp"
#include "notation/sheets/cells.hpp"
#include "rules/catalogue.hpp"

namespace kavade {
namespace {

namespace g = grammar;
using LineKind = SheetLine::Kind;

/// The start of the line up to where `Stop` matches, if that is within `longest` bytes.
template <class Stop>
std::optional<SourceText> line_up_to(SourceText text, size_t longest) {
  for (size_t size = 0; size <= std::min(longest, text.size()); ++size) {
    // No stop starts with a letter or a digit.
    if (size < text.size() && (is_letter(text[size]) || is_digit(text[size]))) continue;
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

/// Chat apps show *bold* and _italic_ by these marks.
using Emphasis = g::star<g::one<'*', '_'>>;

SourceText without_emphasis(SourceText text) {
  g::take<g::seq<Emphasis, g::gaps>>(text);
  text = trim(text);
  return trim(text.substr(0, text.find_last_not_of("*_") + 1));
}

std::optional<SourceText> heading_value(SourceText text, size_t longest, bool in_chat) {
  return in_chat ? line_up_to<g::sor<g::edited_mark, HeadingEnd>>(text, longest)
                 : line_up_to<HeadingEnd>(text, longest);
}

std::optional<SheetLine> heading_at(SourceText text, bool in_chat) {
  constexpr size_t longest_label = 60;
  constexpr size_t longest_game_name = 100;
  using Bullet = g::seq<g::sor<g::dash, g::one<'*'>, g::utf8::one<0x2022, 0xB7>>, g::gap, g::gaps,
                        g::at<g::alpha>>;
  const char* start = text.data();
  if (is_digit(text.front())) return std::nullopt;
  g::take<Bullet>(text);
  const bool has_emphasis = (text.front() == '*' || text.front() == '_') &&
                            g::starts_with<g::seq<Emphasis, g::not_at<g::white>>>(text);
  const auto label = line_up_to<HeadingSign>(text, longest_label);
  std::string_view name = label && !label->empty()
                              ? heading_name_for(has_emphasis ? without_emphasis(*label) : *label)
                              : "";
  std::optional<SourceText> typed;
  if (!name.empty()) {
    SourceText rest = text.substr(label->size());
    g::take<g::seq<HeadingSign, g::gaps>>(rest);
    // Options may be separated by semicolons, and so may the parts of a reason.
    const TagId id = identify_tag(name);
    typed = id != TagId::rules && id != TagId::ruling && id != TagId::appeal
                ? heading_value(rest, SIZE_MAX, in_chat)
                : line_up_to<g::sor<g::edited_mark, g::line_end>>(rest, SIZE_MAX);
  } else {
    typed = heading_value(text, longest_game_name, in_chat);
  }
  if (!typed) return std::nullopt;
  SourceText value = trim(*typed);
  const bool is_wrapped = in_chat && value.size() > 2 && value.front() == value.back() &&
                          (value.front() == '*' || value.front() == '_');
  if (has_emphasis || is_wrapped) value = without_emphasis(value);
  const auto is_in_no_name = [](char c) { return c == '\t' || is_digit(c); };
  if (name.empty() && (std::ranges::any_of(*typed, is_in_no_name) || !game_named(value)))
    return std::nullopt;
  if (name.empty()) name = name_of(TagId::game);
  // "Table - 6 wants a pencil" is talk, and "Round: 2, Table: 3, 1-0" a result in one line.
  using NumberAndMore = g::seq<g::digits, g::opt<g::one<',', ':'>>, g::gap, g::gaps, g::alnum>;
  if (((name == "Table" || name == "Board") && g::starts_with<NumberAndMore>(value)) ||
      (name == name_of(TagId::round) && g::starts_with<g::until<g::table_label>>(value)))
    return std::nullopt;

  const SourceText after = text_between(end_of(*typed), end_of(text));
  const SourceText note = g::matched<g::sor<g::edited_mark, g::edited_note>>(after);
  return SheetLine{LineKind::heading,
                   text_between(start, end_of(note)),
                   {identify_tag(name), TagText::Form::literal, name, value, value}};
}

/// Prose runs to the end of its line, or to a tag.
SourceText prose_at(SourceText text) {
  const SourceText words = g::matched<g::seq<g::opt<g::open_text>, g::opt<g::edited_mark>>>(text);
  const bool is_prose =
      !words.empty() &&
      g::starts_with<g::sor<g::line_end, g::tag_start>>(text.substr(words.size())) &&
      g::starts_with<g::prose>(words) && stamp_at(text).text.empty();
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

bool starts_game_heading(SourceText text) {
  const auto heading = text.empty() ? std::nullopt : heading_at(text, true);
  return heading && heading->is_game_heading();
}

SheetLine classify_line(SourceText text, bool in_chat) {
  using MovesLabel = g::seq<TAO_PEGTL_ISTRING("moves"), g::word_end, g::gaps,
                            g::sor<HeadingSign, g::at<g::line_end>>>;
  using Words = g::seq<g::sor<g::colon_result, g::draw, g::verdict>, g::stops>;
  if (text.empty()) return {LineKind::end_of_text};

  if (g::starts_with<g::tag_start>(text)) return {LineKind::tag};
  if (const auto heading = heading_at(text, in_chat)) return *heading;
  if (starts_table(text)) return {LineKind::table_header};
  if (const SourceText label = g::matched<MovesLabel>(text); !label.empty())
    return {LineKind::moves_label, label};
  if (const SourceText words = g::matched<g::in_plain_text<Words, 1024>>(text);
      !words.empty() && !is_question(words) && stamp_at(text).text.empty() &&
      !g::starts_with<g::in_plain_text<g::names_its_table>>(words))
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
  if (whole.empty() || (!is_sound && heading_at(text, false))) return std::nullopt;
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

SourceText chatter_at(SourceText text) {
  using NumberAlone =
      g::in_plain_text<g::sor<g::turn_number, g::seq<g::digits, g::gaps, g::line_end>>>;
  using Talk = g::sor<g::prose, g::until<g::eof, g::not_at<g::digit>, g::any>>;
  if (stamp_at(text).text.empty()) return {};
  SourceText rest = after_stamp(text);
  if (classify_line(rest, true).kind < LineKind::prose || g::starts_with<NumberAlone>(rest) ||
      !stamp_at(rest).text.empty() || !g::take<g::rematch<g::plus<g::in_line>, Talk>>(rest))
    return {};

  // The message goes on for as long as its lines are prose.
  for (SourceText next = rest; g::take<g::whites>(next);) {
    const SheetLine line = classify_line(next, true);
    if (line.kind != LineKind::prose) break;
    rest = next = next.substr(line.text.size());
  }
  return text_between(text.data(), rest.data());
}

bool is_question(std::string_view line) {
  constexpr std::array<std::string_view, 8> openings{"who", "which", "what", "did",
                                                     "has", "have",  "is",   "was"};
  if (trim(line).ends_with('?')) return true;
  return std::ranges::count(openings, lower_case(take_word(line))) > 0;
}

}  // namespace kavade
