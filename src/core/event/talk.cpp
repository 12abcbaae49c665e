#include "event/talk.hpp"

#include <fmt/format.h>

#include "event/doubts.hpp"
#include "event/matcher.hpp"
#include "event/one_line.hpp"
#include "event/stored_doubts.hpp"
#include "notation/sheets/cells.hpp"
#include "notation/sheets/lines.hpp"
#include "notation/sheets/passed_over.hpp"
#include "text/front_advice.hpp"
#include "text/names.hpp"
#include "text/plain_text.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

/// The sender of an app's own notices. No person's name is blank.
constexpr std::string_view app_itself = " ";

/// The stretches of a game's text that are no part of it, in order.
std::vector<SourceText> spans_passed_over(const ParsedGame& parsed) {
  if (parsed.text.code == Code::no_game || parsed.text.code == Code::stray_text)
    return {parsed.text.whole};
  std::vector<SourceText> spans;
  if (!parsed.text.title.empty()) spans.push_back(parsed.text.title);
  for (const Passage& passage : parsed.batch.passages_of(parsed.text)) {
    if (passage.kind == Passage::Kind::aside) spans.push_back(passage.text);
  }
  for (const Finding& finding : parsed.reading.findings) {
    if (finding.code == Code::stray_text && Talk::judges(parsed, finding))
      spans.push_back(finding.span);
  }
  std::ranges::sort(spans, {}, &SourceText::data);
  return spans;
}

/// Where a game first says how it ended.
const char* ending_of(const ParsedGame& parsed) {
  for (const TagText& tag : parsed.batch.tags_of(parsed.text)) {
    const bool decides =
        tag.id == TagId::result || tag.id == TagId::ruling || tag.name == winner_tag;
    if (decides && !tag.text.empty() && tag.text != "*") return tag.place.data();
  }
  const char* place = end_of(trim(parsed.text.body)) - 1;
  for (const Passage& passage : parsed.batch.passages_of(parsed.text)) {
    if (passage.kind == Passage::Kind::movetext || passage.kind == Passage::Kind::words)
      place = end_of(trim(passage.text)) - 1;
  }
  return place;
}

/// A line may be a spreadsheet's row, in which one cell has the result and no other has a name.
std::optional<OneLineResult> result_in_row(const std::string& line, const Report::Heading& source,
                                           const PlayerIndex& known) {
  if (auto whole = read_one_line(line, known)) return whole;
  const bool is_spreadsheet =
      !source.tab.empty() || source.file.ends_with(".csv") || source.file.ends_with(".tsv");
  // A workbook's row that is hidden or struck through ends in a note in braces.
  if (line.ends_with('}')) return std::nullopt;
  TableRow row;
  read_row(line, separator_of(line, ""), row);
  std::optional<OneLineResult> found;
  for (const TableCell& cell : row.cells) {
    auto result = read_one_line(cell.value(), known);
    const bool says_nothing =
        is_spreadsheet ? players_in(cell.text, known).empty() && !could_change_a_result(cell.text)
                       : cell.text.find_first_not_of("0123456789/-.: APM") == SourceText::npos;
    if (result ? found.has_value() : !says_nothing) return std::nullopt;
    if (result) found = std::move(result);
  }
  return found;
}

}  // namespace

bool Talk::judges(const ParsedGame& parsed, const Finding& finding) {
  const auto is_it = [&](const Finding& doubt) { return doubt.message == finding.message; };
  return (finding.code == Code::title || finding.code == Code::stray_text ||
          finding.code == Code::no_game) &&
         parsed.format == Format::kgn && std::ranges::none_of(parsed.text.doubts, is_it);
}

void Talk::add(const ParsedGame& parsed, ReportReader& reader, std::optional<size_t> report) {
  if (parsed.format != Format::kgn) return;
  if (file_ != parsed.origin.file) {
    file_ = parsed.origin.file;
    begin_message({});
  }
  if (parsed.text.code == Code::no_game) unread_files.emplace(file_, parsed.text.message);
  if (report && parsed.text.form == GameText::Form::table)
    return add_result_cell(parsed, reader, *report);
  const std::vector<SourceText> spans = spans_passed_over(parsed);
  const bool is_chat = parsed.text.form == GameText::Form::chat;
  if (spans.empty() && !is_chat) return;

  constexpr size_t longest_line = 1000;
  const char* ending = report && is_chat ? ending_of(parsed) : nullptr;
  auto span = spans.begin();
  for (SourceText rest = trim(parsed.text.whole); !rest.empty(); rest = trim(rest)) {
    if (const Stamp stamp = stamp_at(rest); !stamp.text.empty()) {
      begin_message(stamp);
      rest.remove_prefix(stamp.text.size());
    }
    const SourceText whole = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(whole.size());
    if (ending != nullptr && ending < end_of(whole)) {
      ending = nullptr;
      lines_.emplace_back(latest_).report = report;
      lines_.back().place = reader.located(parsed, whole);
    }
    while (span != spans.end() && end_of(*span) <= whole.data()) ++span;
    if (span == spans.end() || span->data() >= end_of(whole)) continue;
    const SourceText text = without_edited_mark(trim(text_between(
        std::max(whole.data(), span->data()), std::min(end_of(whole), end_of(*span)))));
    if (text.empty()) continue;
    Line& line = lines_.emplace_back(latest_);
    line.text = text.substr(0, longest_line);
    const bool is_title = text.data() < end_of(parsed.text.title);
    line.code = is_title ? Code::title : Code::stray_text;
    line.place = reader.passed_over(parsed, text);
    line.place.typed = static_cast<uint32_t>(split_mix(stamp_, line.place.typed));
    for (int seat = 0; seat < max_seats && is_title && parsed.is_game(); ++seat)
      line.titled.emplace_back(parsed.reading.record.tag(player_tag(seat)));
  }
}

void Talk::begin_message(const Stamp& stamp) {
  latest_.sender = stamp.sender.empty() && !stamp.text.empty() ? app_itself : stamp.sender;
  latest_.minute = stamp.minute;
  ++latest_.message;
  stamp_ = fingerprint(stamp.text);
}

/// A Result cell that its row cannot make sense of may be a result in one line.
void Talk::add_result_cell(const ParsedGame& parsed, ReportReader& reader, size_t report) {
  if (parsed.reading.claim.result || parsed.text.passage_count > 0) return;
  Line line{.message = ++latest_.message, .report = report};
  for (const TagText& tag : parsed.batch.tags_of(parsed.text)) {
    if (tag.id == TagId::result || tag.name == winner_tag) {
      line.text = tag.value();
      line.place = reader.located(parsed, tag.place);
    } else {
      line.row.push_back({std::string(tag.name), tag.value()});
    }
  }
  if (!line.text.empty()) lines_.push_back(std::move(line));
}

class Talk::Resolver {
 public:
  Resolver(Talk& talk, const Event& event, std::deque<Report>& reports)
      : talk_(talk), lines_(talk.lines_), event_(event), reports_(reports) {}

  void run() {
    learn_names();
    read_results();
    doubt_corrections();
    doubt_unread_lines();
    count_skipped_messages();
  }

 private:
  void learn_names() {
    paired_ = event_.entrants ? PlayerIndex(*event_.entrants) : PlayerIndex();
    std::set<const GameInfo*> games;
    std::set<const std::string*> names{nullptr};
    const auto learn = [&](const std::deque<Report>& reports, PlayerIndex& index, bool is_any) {
      for (const Report& report : reports) {
        if (report.heading->game != nullptr) games.insert(report.heading->game);
        if (!is_any && !report.is_pairing() && report.state != Report::State::blank) continue;
        for (const std::string* name : report.names) {
          if (names.insert(name).second) index.find_or_add(*name);
        }
      }
    };
    learn(event_.reports, paired_, false);
    learn(reports_, paired_, false);
    everyone_ = paired_;
    learn(reports_, everyone_, true);
    for (size_t player = 0; player < everyone_.size(); ++player)
      by_first_name_.emplace(first_name_of(everyone_.name(player)), player);
    for (const auto& [name, player] : by_first_name_) first_names_.insert(name);
    for (const Line& line : lines_) first_names_.insert(first_name_of(line.sender));
    game_ = event_.settings.game != nullptr || games.size() != 1 ? event_.settings.game
                                                                 : *games.begin();
  }

  static std::string first_name_of(std::string_view name) { return name_key(take_word(name)); }

  bool is_harmless_line(const Line& line) const {
    return is_harmless(line.text, everyone_, first_names_);
  }

  /// A first name is enough if only one player has it.
  std::vector<size_t> players_meant_by(const Line& line) const {
    std::vector<size_t> players = players_in(line.text, everyone_);
    for (const std::string& word : words_besides_names(line.text, everyone_)) {
      for (const std::string& name :
           first_names_.contains(word) ? std::vector{word} : stems_of(word)) {
        if (name.size() > 2 && by_first_name_.count(name) == 1)
          players.push_back(by_first_name_.find(name)->second);
      }
    }
    return players;
  }

  void read_results() {
    // A heading such as "Round 2" holds for the rest of its message.
    Line* heading = nullptr;
    for (Line& line : lines_) {
      if (heading != nullptr && heading->message != line.message) heading = nullptr;
      if (line.text.empty() || paired_.size() == 0) continue;
      if (round_heading_in(line.text) > 0) heading = &line;
      auto result = result_in_row(line.text, *line.place.heading, paired_);
      if (!result || (line.report && !has_players_of(reports_[*line.report], *result))) continue;
      if (heading != nullptr) heading->is_dealt_with = true;
      if (heading != nullptr && result->round == 0) result->round = round_heading_in(heading->text);
      Report report = report_of(line, *result);
      report.is_stamped = !line.sender.empty();
      if (line.report) report.typed = reports_[*line.report].typed;
      if (!line.report) line.report = reports_.size();
      reports_.resize(std::max(reports_.size(), *line.report + 1));
      reports_[*line.report] = std::move(report);
      line.is_dealt_with = true;
      talk_.unread_files.erase(line.place.heading->file);
    }
  }

  bool has_players_of(const Report& row, const OneLineResult& result) const {
    return std::ranges::all_of(row.names, [&](const std::string* name) {
      return name == nullptr ||
             std::ranges::count(result.players, paired_.find(*name).value_or(SIZE_MAX)) > 0;
    });
  }

  Report report_of(const Line& line, const OneLineResult& result) const {
    std::vector<Tag> tags;
    const auto add = [&](std::string_view name, std::string value) {
      if (!value.empty() && std::ranges::count(tags, name, &Tag::name) == 0)
        tags.push_back({std::string(name), std::move(value)});
    };
    add("Round", result.round > 0 ? std::to_string(result.round) : "");
    add("Table", result.table > 0 ? std::to_string(result.table) : "");
    for (const auto& [name, value] : line.row) {
      if (!names_a_player({identify_tag(name), TagText::Form::literal, name, {}, {}}))
        add(name, value);
    }
    add("Game", game_ != nullptr ? std::string(game_->name) : "");
    for (int seat = 0; seat < std::ssize(result.players); ++seat)
      add(name_of(player_tag(seat)), paired_.name(result.players[seat]));
    add(seating_tag, result.players.empty() ? "" : "?");
    add("Result", result.result.text());
    add("Termination", std::string(name_of(Termination::unrecorded)));
    return event_.reader->read_tags(tags, line.place);
  }

  // Corrections. We do not guess what one means; we only ask which table it could be about.

  void doubt_corrections() {
    if (std::ranges::none_of(lines_, [](const Line& line) { return !line.text.empty(); }) ||
        std::ranges::none_of(lines_, [](const Line& line) { return line.report.has_value(); }))
      return;
    match_on_trial();
    const auto is_unknown = [&](const Line& line) {
      return !line.report && !line.is_dealt_with && line.sender != app_itself &&
             !is_harmless_line(line);
    };
    Line* above = nullptr;
    for (Line& line : lines_) {
      if (above == nullptr || above->place.heading->file != line.place.heading->file)
        reported_ = {};
      const auto table = line.report && line.row.empty() ? note_report(line) : std::nullopt;
      // Its message may give it as an example, or as a seating plan.
      if (table && !line.text.empty() && !line.sender.empty() && above != nullptr &&
          above->message == line.message && is_unknown(*above))
        doubt(*table, *above, translatable("a result stands under words that are not understood"));
      for (const size_t each : is_unknown(line) ? tables_meant_by(line) : std::set<size_t>())
        doubt(each, line, corrected_result_message);
      above = &line;
    }
  }

  void match_on_trial() {
    trial_ = {.settings = event_.settings,
              .entrants = event_.entrants,
              .players = everyone_,
              .reader = event_.reader,
              .reports = reports_};
    trial_.reports.insert(trial_.reports.end(), event_.reports.begin(), event_.reports.end());
    match_reports(trial_);
    for (size_t table = 0; table < trial_.tables.size(); ++table) {
      for (const ReportId report : trial_.tables[table].reports) tables_[report] = table;
    }
  }

  static bool is_soon_after(int minute, const Line& line) {
    constexpr int most_minutes = 10;
    constexpr int half_a_day = 720;  // A stamp's word for the afternoon may be in any language.
    return (line.minute - minute + 2 * half_a_day) % half_a_day <= most_minutes;
  }

  /// Returns the report's table, if it gives one a result.
  std::optional<size_t> note_report(Line& line) {
    reported_.last_of.erase(line.sender);
    const size_t id = line.report.value();
    if (!tables_.contains(id) || !trial_.reports[id].is_decided()) return std::nullopt;
    const size_t table = tables_.at(id);
    const Report& paired = trial_.pairing(trial_.tables[table]);
    const uint32_t round = paired.heading->round.number;
    // No round is played so quickly, so it is more likely a second word on the last one.
    if (round > reported_.round && reports_[id].seats_named() == 0 && !line.text.empty() &&
        !line.sender.empty() && !reports_[id].heading->round.is_given() &&
        is_soon_after(reported_.minute, line) &&
        reported_.of_number.contains({reported_.round, paired.table}))
      doubt(table, line,
            translatable("this result gives no round, and may correct the round before"));
    reported_.round = std::max(reported_.round, round);
    reported_.minute = line.minute;
    // A spreadsheet's next row is no reply.
    if (line.place.heading->tab.empty()) reported_.last_of[line.sender] = {table, line.minute};
    reported_.of_sender[first_name_of(line.sender)] = {table, line.minute};
    reported_.of_number[{round, paired.table}] = table;
    for (const uint32_t player : paired.players) reported_.of_player[{round, player}] = table;
    return table;
  }

  std::set<size_t> tables_meant_by(const Line& line) {
    const uint32_t named = round_named_in(line.text);
    const uint32_t round = named > 0 && reported_.round > 0 ? named : reported_.round;
    std::set<size_t> tables;
    const auto add_from = [&](const Reported::Tables& reported, size_t key) {
      if (reported.contains({round, key})) tables.insert(reported.at({round, key}));
    };
    const auto add_if_recent = [&](const Reported::Recent& recent, const std::string& sender) {
      if (recent.contains(sender) && is_soon_after(recent.at(sender).second, line))
        tables.insert(recent.at(sender).first);
    };
    for (const size_t player : players_meant_by(line)) {
      if (!is_titled(line, player)) add_from(reported_.of_player, player);
    }
    for (const uint32_t number : tables_named_in(line.text)) add_from(reported_.of_number, number);
    if (tables.empty() || round == reported_.round) add_if_recent(reported_.last_of, line.sender);
    reported_.last_of.erase(line.sender);
    // A reply may begin with the reporter's name.
    if (line.text.starts_with('@') && line.text.size() > 1)
      add_if_recent(reported_.of_sender, first_name_of(line.text.substr(1)));
    return tables;
  }

  /// `why` is a message that may have the {scores} of the table.
  void doubt(size_t table, Line& line, std::string_view why) {
    // A ruling would settle the doubt unseen, though the line may be of another table.
    if (trial_.kept(trial_.tables[table]).is_ruled) return;
    line.is_dealt_with = true;
    if (!doubted_.emplace(line.message, table).second) return;
    const Report& paired = trial_.pairing(trial_.tables[table]);
    std::vector<Tag> tags = tags_from_table(trial_, paired, paired);
    tags.insert(tags.end(), {{"Event", paired.heading->event},
                             {"Round", paired.heading->typed_round},
                             {"Table", paired.table > 0 ? std::to_string(paired.table) : ""},
                             {std::string(doubt_tag), tag_for(table, line, why)}});
    reports_.push_back(event_.reader->read_tags(tags, line.place));
  }

  std::string tag_for(size_t table, const Line& line, std::string_view why) const {
    const InEnglish english;
    const std::string scores = scores_text(trial_, trial_.kept(trial_.tables[table]));
    return fmt::format("{}: {}", name_of(Code::stray_text),
                       quoting(tr(why, {{"scores", scores}}), line.text));
  }

  // The rest

  bool is_titled(const Line& line, size_t player) const {
    return std::ranges::any_of(
        line.titled, [&](const std::string& name) { return everyone_.find(name) == player; });
  }

  /// Says why a line that is not understood is a doubt. It is empty if it is none.
  std::string why_in_doubt(const Line& line, bool follows_a_doubt) const {
    if (has_form_of_result(line.text)) {
      return paired_.size() == 0
                 ? with_advice(tr("this line looks like a result, but with no pairings and no "
                                  "entry list its players are not known, so it does not count"),
                               FrontAdvice::give_entries)
                 : tr("this line looks like a result, but its names are not clearly entrants' "
                      "whole names or aliases, so it does not count");
    }
    if (follows_a_doubt || is_harmless_line(line)) return "";
    const std::string plain = plain_value(line.text);
    std::string_view words = plain;
    if (take_round_and_table(words).second > 0 && line.titled.empty() &&
        !players_meant_by(line).empty())
      return tr(
          "this line names a table and a player, but is no result that can be read, so it does not "
          "count");
    if (could_change_a_result(line.text) || has_local_word_of_result(line.text, everyone_))
      return tr(
          "this text looks like play or a result, but is no game that can be read, so it does not "
          "count");
    const std::vector<size_t> named = players_in(line.text, everyone_);
    if (named.size() < 2 ||
        std::ranges::all_of(named, [&](size_t player) { return is_titled(line, player); }))
      return "";
    return tr(two_names_message, {{"name", in_quotes(everyone_.name(named[0]))},
                                  {"other", in_quotes(everyone_.name(named[1]))}});
  }

  void doubt_unread_lines() {
    const Line* last = nullptr;
    for (Line& line : lines_) {
      if (line.report || line.is_dealt_with) continue;
      // The lines of one mistyped sheet get one doubt between them.
      const bool follows = last != nullptr && last->message == line.message &&
                           last->place.line + 1 == line.place.line;
      const std::string why = why_in_doubt(line, follows);
      if (follows || !why.empty()) last = &line;
      if (why.empty()) continue;
      line.is_dealt_with = true;
      reports_.emplace_back(line.place).edit_details([&](Report::Details& details) {
        details.doubts.push_back(
            {line.code, quoting(why, line.text), {line.place.line, line.place.column}});
      });
    }
  }

  void count_skipped_messages() {
    std::set<uint32_t> counted;
    for (const Line& line : lines_) {
      if (line.report || line.is_dealt_with) counted.insert(line.message);
    }
    for (const Line& line : lines_) {
      if (!line.sender.empty() && counted.insert(line.message).second)
        ++talk_.skipped[line.place.heading->file];
    }
  }

  /// The tables that have been reported so far in a file.
  struct Reported {
    using Tables = std::map<std::pair<uint32_t, size_t>, size_t>;  ///< By round, and one more key.
    using Recent =
        std::map<std::string, std::pair<size_t, int>>;  ///< A table, and its report's time.

    uint32_t round = 0;  ///< The latest.
    int minute = 0;      ///< That of the last report.
    Tables of_player{}, of_number{};
    Recent last_of{};    ///< By each sender who has said nothing since.
    Recent of_sender{};  ///< By each sender's first name.
  };

  Talk& talk_;
  std::vector<Line>& lines_;
  const Event& event_;
  std::deque<Report>& reports_;
  PlayerIndex paired_;    ///< The entrants, and the players of the pairings.
  PlayerIndex everyone_;  ///< Those, and the players of any other report.
  std::multimap<std::string, size_t> by_first_name_;
  std::set<std::string> first_names_;  ///< Those of the players and of the senders.
  const GameInfo* game_ = nullptr;
  Event trial_;  ///< All the reports as one event, to find each one's table.
  std::map<size_t, size_t> tables_;
  Reported reported_;
  std::set<std::pair<uint32_t, size_t>> doubted_;
};

void Talk::resolve(const Event& event, std::deque<Report>& reports) {
  if (!lines_.empty()) Resolver(*this, event, reports).run();
  lines_.clear();
}

}  // namespace kavade
