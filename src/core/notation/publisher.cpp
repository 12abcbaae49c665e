#include "notation/publisher.hpp"

#include <algorithm>
#include <deque>

#include "grammar/kgn.hpp"
#include "notation/kgn/kgn_writer.hpp"
#include "notation/record_writer.hpp"
#include "notation/sheets/chat.hpp"
#include "record/embedded.hpp"
#include "text/names.hpp"
#include "text/plain_text.hpp"
#include "text/translation.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

/// It stands for text that is no play, so that a faulty game still has its error in that place.
constexpr std::string_view unpublished_text = "text-left-out";

std::string column_key(std::string_view name) {
  std::string key = name_key(name);
  std::erase_if(key, [](char c) { return c > 0 && !is_letter_or_digit(c); });
  return key;
}

/// A table's second "Club" column gives the tag "Club 2".
std::string_view without_count(std::string_view name) {
  const bool is_counted = name.size() > 2 && is_digit(name.back()) && name[name.size() - 2] == ' ';
  return name.substr(0, name.size() - (is_counted ? 2 : 0));
}

/// The tags with no TagId that the manual defines. Those that tie a game to its match are not among
/// them, since they hold commands, and seeds that give away the throws still to come.
bool is_defined_tag(std::string_view name) {
  constexpr auto defined = std::to_array<std::string_view>(
      {"Seats", "Replay", "Seating", "Source", "Analysis", "TimeControl", "Overload"});
  const auto is_it = [&](std::string_view each) { return equal_ignoring_case(name, each); };
  return std::ranges::any_of(defined, is_it) || std::ranges::any_of(event_setting_tags, is_it) ||
         !heading_name_for(name).empty();
}

/// A Ruling or an Appeal up to the end of its result.
std::string without_reason(std::string_view decision) {
  const std::string plain = plain_value(trim(decision));
  const SourceText result =
      grammar::matched<grammar::sor<grammar::result, grammar::colon_scores>>(plain);
  return result.empty() && !plain.empty() ? "?" : std::string(result);
}

/// A puzzle's Source starts with a file's path, and a chat's export is named after a person.
std::string without_file_name(std::string_view source) {
  const size_t end = source.rfind(", game ");
  return std::string(source.substr(end == std::string_view::npos ? 0 : end + 2));
}

/// Whether a word could be an action, a number, a mark or a result, even a mistyped one. Names,
/// addresses and phone numbers have longer runs of letters or digits than any of those.
bool looks_like_play(std::string_view typed) {
  const std::string word = plain_value(typed);
  size_t letters = 0;
  size_t digits = 0;
  size_t other_bytes = 0;
  for (std::string_view rest = word; !rest.empty();) {
    const SourceText token = grammar::matched<
        grammar::sor<grammar::pass, grammar::out, grammar::turn_number, grammar::scores>>(rest);
    if (!token.empty() && std::ranges::count_if(token, is_digit) <= 8 &&
        token.find_first_not_of("0123456789") <= 4 && (digits == 0 || token.back() != '.')) {
      rest.remove_prefix(token.size());
      if (digits == 0 && letters == 0 && rest.empty()) return true;
      digits += is_digit(token.front()) ? 1 : 0;
      continue;
    }
    const char c = rest.front();
    rest.remove_prefix(1);
    // Throws are single digits between commas, and may be many.
    if (c == ',' || c == '+' || c == ':') digits -= std::min<size_t>(digits, 1);
    letters = is_letter(c) ? letters + 1 : 0;
    digits += is_digit(c) ? 1 : 0;
    other_bytes += static_cast<unsigned char>(c) >= 0x80 ? 1 : 0;
    if (letters > 2 || digits > 4 || other_bytes > 3) return false;
  }
  return true;
}

/// Keeps a line up to its first word that is no play. Numbers just before that word go with it.
std::string play_in_line(SourceText line) {
  const char* kept_to = line.data();
  size_t bare_digits = 0;
  for (const std::string_view word : split_words(line)) {
    const std::string plain = plain_value(word);
    const bool is_number = plain.find_first_not_of("0123456789+-()") == std::string::npos;
    bare_digits = is_number ? bare_digits + std::ranges::count_if(plain, is_digit) : 0;
    if (!looks_like_play(word) || bare_digits > 6)
      return std::string(text_between(line.data(), kept_to)).append(" ").append(unpublished_text);
    if (!is_number) kept_to = end_of(word);
  }
  return std::string(line);
}

bool has_moves_of_another_sender(const ParsedGame& parsed) {
  return std::ranges::any_of(parsed.batch.passages_of(parsed.text), [&](const Passage& passage) {
    return passage.kind == Passage::Kind::movetext &&
           std::ranges::any_of(parsed.text.doubts, [&](const Finding& doubt) {
             return doubt.code == Code::other_sender && doubt.span.data() < end_of(passage.text) &&
                    passage.text.data() < end_of(doubt.span);
           });
  });
}

}  // namespace

/// Applies the rule to one game.
class Publisher::Stripper {
 public:
  /// If `has_others_words`, there is no telling which comments another sender wrote.
  Stripper(const Publisher& publisher, const Record& record, LeftOut& left_out,
           bool has_others_words = false)
      : publisher_(publisher),
        left_out_(left_out),
        is_of_match_(!record.tag("MatchKey").empty()),
        has_others_words_(has_others_words) {
    for (int seat = 0; seat < max_seats; ++seat)
      players_.push_back(name_key(record.tag(player_tag(seat))));
    std::vector<std::string> names(record.tags.size());
    std::ranges::transform(record.tags, names.begin(),
                           [](const Tag& tag) { return without_count(tag.name); });
    if (const auto found = find_affiliation(names)) affiliation_ = names[*found];
  }

  void strip(Record& record) const {
    std::vector<Tag> kept;
    for (Tag& tag : record.tags) {
      if (auto value = public_value(tag)) kept.push_back({std::move(tag.name), std::move(*value)});
    }
    record.tags = std::move(kept);
    record.termination = public_value({"Termination", record.termination}).value_or("");
    strip(record.comments);
    strip(record.main);
    strip(record.closing_comments);
  }

  /// The game as it was typed, without anything that is neither a public tag, a comment nor play.
  std::string typed_text(const ParsedGame& parsed) const {
    std::string text;
    const Reading& reading = parsed.reading;
    const bool leans_on_flags = reading.used_defaults && reading.record.start;
    const std::vector<Tag> setting =
        leans_on_flags ? setting_tags(reading.record) : std::vector<Tag>();
    for (const auto& [name, value] : setting) write_tag(text, name, value);
    for (const TagText& tag : parsed.batch.tags_of(parsed.text)) {
      if (std::ranges::count(setting, name_of_tag(tag), &Tag::name) > 0) continue;
      const auto value = public_value({std::string(tag.name), tag.value()});
      if (value && tag.form != TagText::Form::broken) write_tag(text, tag.name, *value);
      if (tag.id != TagId::other && tag.form == TagText::Form::broken)
        text.append("[").append(tag.name).append("\n");
    }
    std::deque<std::string> texts;
    std::vector<Passage> passages;
    for (const Passage& passage : parsed.batch.passages_of(parsed.text)) {
      const std::string& kept = texts.emplace_back(public_passage(passage, reading));
      if (!trim(kept).empty()) passages.push_back({passage.kind, trim(kept)});
    }
    write_typed_game(text, {}, passages);
    return text;
  }

 private:
  static std::string_view name_of_tag(const TagText& tag) {
    return tag.id == TagId::other ? tag.name : name_of(tag.id);
  }

  std::optional<std::string> public_value(const Tag& tag) const {
    const TagId id = identify_tag(tag.name);
    if ((id == TagId::ruling || id == TagId::appeal) && !publisher_.shows(reasons_name)) {
      const std::string result = without_reason(tag.value);
      if (result != plain_value(trim(tag.value))) left_out_.add(reasons_name);
      return result;
    }
    if (publisher_.shows(tag.name) || publisher_.shows(without_count(tag.name))) return tag.value;
    if (!is_understood(id, tag)) {
      left_out_.add(tag.name);
      return std::string(trim(play_in_line(tag.value)));
    }
    if (tag.name == "Source") return without_file_name(tag.value);
    if (id == TagId::other ? is_defined_tag(tag.name) || without_count(tag.name) == affiliation_
                           : id != TagId::seed || !is_of_match_)
      return tag.value;
    left_out_.add(tag.name);
    return std::nullopt;
  }

  /// These tags take only certain values. Anything else in them is a note, or a cell that has
  /// slipped from another column.
  bool is_understood(TagId id, const Tag& tag) const {
    const auto is_player = [&](std::string_view name) {
      const std::string key = name_key(name);
      return parse_unsigned(key).value_or(max_seats + 1) <= max_seats || key == "draw" ||
             names_a_player({TagId::other, TagText::Form::literal, key, {}, {}}) ||
             std::ranges::any_of(players_, [&](const std::string& player) {
               return player.find(key) != std::string::npos;
             });
    };
    const std::string value = plain_value(trim(tag.value));
    if (value.empty()) return true;
    if (id == TagId::game) return value.find_first_of("0123456789@") == std::string::npos;
    if (id == TagId::termination) return parse_termination(value, true) != Termination::unknown;
    if (id != TagId::result && id != TagId::absent && tag.name != winner_tag) return true;
    return std::ranges::all_of(split_words(value), [&](std::string_view word) {
      constexpr std::array<std::string_view, 6> links{"and",      "won",     "wins",
                                                      "resigned", "resigns", "*"};
      if (word.ends_with(',')) word.remove_suffix(1);
      return is_player(word) || Result::parse(word) ||
             std::ranges::count(links, lower_case(word)) > 0;
    });
  }

  /// A comment may be another sender's message, or run on into one.
  std::string public_comment(std::string_view comment) const {
    if (has_others_words_ || !stamp_at(trim(comment)).text.empty()) return "";
    for (const std::string& name : embedded_values({std::string(comment)}, private_name)) {
      if (publisher_.shows(name)) continue;
      left_out_.add(name);
      return "";
    }
    return std::string(message_at(comment));
  }

  void strip(std::vector<std::string>& comments) const {
    std::vector<std::string> kept;
    for (const std::string& comment : comments) {
      std::string words = public_comment(comment);
      if (!words.empty() || comment.empty()) kept.push_back(std::move(words));
    }
    comments = std::move(kept);
  }

  void strip(Line& line) const {
    for (Node& node : line) {
      if (!node.stored_notes) continue;
      strip(node.stored_notes->comments_before);
      strip(node.stored_notes->comments);
      for (Line& variation : node.stored_notes->variations) strip(variation);
    }
  }

  std::string public_passage(const Passage& passage, const Reading& reading) const {
    const std::string text = passage.comment_of(passage.text);
    switch (passage.kind) {
      case Passage::Kind::aside: return "";
      case Passage::Kind::comment: return public_comment(text);
      case Passage::Kind::bad_row: return std::string(unpublished_text);
      case Passage::Kind::words:
        return "\n" + (reading.claim.result ? reading.claim.result->text() : play_in_line(text));
      default: return public_movetext(text);
    }
  }

  std::string public_movetext(SourceText text) const {
    std::string kept;
    while (!text.empty()) {
      if (const SourceText comment = grammar::matched<grammar::comment>(text); !comment.empty()) {
        const bool has_braces = comment.starts_with('{');
        const std::string words =
            public_comment(comment.substr(1, comment.size() - (has_braces ? 2 : 1)));
        const bool is_whole = words.size() + (has_braces ? 2 : 1) == comment.size();
        if (is_whole) kept.append(comment).append(has_braces ? "" : "\n");
        text.remove_prefix(comment.size());
        continue;
      }
      // A comment that is never closed may have swallowed any amount of other text.
      if (text.starts_with('{')) return kept + "{";
      const SourceText line = text.substr(0, text.find_first_of("{;\n", 1));
      const std::string play = play_in_line(line);
      kept += play;
      text.remove_prefix(play == line ? line.size() : std::min(text.find('\n', 1), text.size()));
    }
    return kept;
  }

  const Publisher& publisher_;
  LeftOut& left_out_;
  bool is_of_match_;
  bool has_others_words_;
  std::vector<std::string> players_;  ///< The keys of their names.
  std::string affiliation_;
};

std::optional<size_t> find_affiliation(std::span<const std::string> names) {
  for (const std::string_view wanted : affiliation_names) {
    const auto found = std::ranges::find_if(
        names, [&](const std::string& name) { return equal_ignoring_case(trim(name), wanted); });
    if (found != names.end()) return found - names.begin();
  }
  return std::nullopt;
}

std::vector<std::string> names_between_commas(std::string_view text) {
  std::vector<std::string> names;
  for (const std::string_view name : split(text, ',')) {
    if (!trim(name).empty()) names.emplace_back(trim(name));
  }
  return names;
}

void LeftOut::add(std::string_view name) {
  constexpr size_t most_named = 40;
  if (names_.size() < most_named) names_.emplace(name);
}

void LeftOut::add(const LeftOut& more) {
  for (const std::string& name : more.names_) add(name);
}

std::string LeftOut::text() const {
  return printable(list_with_and({names_.begin(), names_.end()}));
}

bool Publisher::shows(std::string_view name) const {
  return !shown_.empty() && std::ranges::count(shown_, column_key(name), column_key) > 0;
}

void Publisher::strip(Record& record, LeftOut& left_out) const {
  Stripper(*this, record, left_out).strip(record);
}

void Publisher::strip(const ParsedGame& parsed, LeftOut& left_out) const {
  Record& record = parsed.reading.record;
  Stripper(*this, record, left_out, has_moves_of_another_sender(parsed)).strip(record);
}

std::string Publisher::text_of(const ParsedGame& parsed, LeftOut& left_out) const {
  if (parsed.text.kind != GameText::Kind::game) return standalone_text(parsed);
  Record& record = parsed.reading.record;
  const Stripper stripper(*this, record, left_out, has_moves_of_another_sender(parsed));
  stripper.strip(record);
  if (parsed.is_valid_game()) return kgn_text(record);
  if (parsed.format == Format::kgn) return stripper.typed_text(parsed);

  // JSON has no movetext to keep, so the action at fault follows those that were legal.
  std::string text;
  if (record.start) {
    record.result.reset();
    record.closing_comments.clear();
    text = kgn_text(record);
    text.erase(text.rfind('*'));
  }
  std::string fault(parsed.reading.findings.first_error().span);
  std::erase(fault, '"');
  const bool is_action = parsed.reading.main_line.fault == MainLine::Fault::illegal;
  return text + (is_action ? play_in_line(fault) : std::string(unpublished_text)) + "\n\n";
}

}  // namespace kavade
