#include "event/talk.hpp"

#include <fmt/format.h>

#include "event/doubts.hpp"
#include "event/matcher.hpp"
#include "event/mentions.hpp"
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

constexpr std::string_view second_word_message =
    translatable("this result gives no round, and may correct the round before");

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
  uint32_t first_message = 0;
  std::optional<size_t> own_line;
  for (SourceText rest = trim(parsed.text.whole); !rest.empty(); rest = trim(rest)) {
    if (const Stamp stamp = stamp_at(rest); !stamp.text.empty()) {
      begin_message(stamp);
      rest.remove_prefix(stamp.text.size());
    }
    const SourceText whole = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(whole.size());
    if (first_message == 0 && parsed.text.body.data() < end_of(whole))
      first_message = latest_.message;
    if (ending != nullptr && ending < end_of(whole)) {
      ending = nullptr;
      own_line = lines_.size();
      lines_.emplace_back(latest_).report = report;
      lines_.back().place = reader.located(parsed, whole);
      lines_.back().place.typed =
          static_cast<uint32_t>(split_mix(stamp_, fingerprint(trim(whole))));
      lines_.back().ending = trim(whole).substr(0, longest_line);
      lines_.back().first_message = first_message;
    }
    while (span != spans.end() && end_of(*span) <= whole.data()) ++span;
    if (span == spans.end() || span->data() >= end_of(whole)) {
      if (own_line) lines_[*own_line].last_days = latest_.days;
      continue;
    }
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
  latest_.days = latest_.last_days = days_of(stamp);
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
    const size_t games = reports_.size();
    read_results();
    if (reports_.size() > games) restore_order_of_files();
    date_messages();
    doubt_results();
    doubt_unread_lines();
    count_skipped_messages();
    remove_withdrawn_reports();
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

  /// A result with no round takes the first table that is out, so one in a line must not come after
  /// a sheet that was sent later.
  void restore_order_of_files() {
    std::map<std::pair<std::string_view, std::string_view>, size_t> files;
    std::vector<std::tuple<size_t, uint32_t, size_t>> order;
    for (const Report& report : reports_) {
      const auto file =
          files.try_emplace({report.heading->file, report.heading->tab}, files.size());
      order.emplace_back(file.first->second, report.line, order.size());
    }
    std::ranges::sort(order);
    std::deque<Report> sorted;
    std::vector<size_t> places(order.size());
    for (const auto& [file, line, id] : order) {
      places[id] = sorted.size();
      sorted.push_back(std::move(reports_[id]));
    }
    reports_ = std::move(sorted);
    for (Line& line : lines_) {
      if (line.report) line.report = places[*line.report];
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

  // Dates

  void date_messages() {
    if (std::ranges::all_of(lines_, [](const Line& line) { return line.sender.empty(); })) return;
    for (const Report& report : event_.reports) dates_.add(report);
    for (const Report& report : reports_) dates_.add(report);
    std::map<std::string, DateOrder> orders;
    for (const Line& line : lines_) orders[line.place.heading->file].add(line.days, dates_);
    const bool has_meets = !dates_.meets().empty();
    const std::optional<int> start = dates_.start();
    // Without a result from the first day on, the rounds may have been paired after the play.
    std::set<std::string> up_to_date;
    for (Line& line : lines_) {
      line.sent = orders[line.place.heading->file].span_of(line.days);
      if (line.report && start && line.sent.earliest >= *start)
        up_to_date.insert(line.place.heading->file);
      if (has_meets && line.sent.earliest == line.sent.latest)
        line.meet = dates_.meet_on(line.sent.latest);
      if (!line.report || line.meet.empty()) continue;
      Report& report = reports_[*line.report];
      if (report.heading->event.empty()) report = event_.reader->in_event(report, line.meet);
      line.meet = report.heading->event;
    }
    for (Line& line : lines_) {
      const std::string& file = line.place.heading->file;
      const int sent = orders[file].span_of(line.last_days).latest;
      if (start && up_to_date.contains(file) && sent != 0 &&
          sent <= *start - RoundDates::days_between_meets)
        skip_as_history(line);
    }
  }

  void skip_as_history(Line& line) {
    if (line.report && !reports_[*line.report].heading->event.empty()) return;
    if (line.report) withdraw(*line.report);
    line.report.reset();
    line.text.clear();
    line.is_dealt_with = false;
  }

  /// The report keeps its place until the end, since lines know reports by their indexes.
  void withdraw(size_t report) {
    reports_[report].state = Report::State::passed_over;
    withdrawn_.insert(report);
  }

  void remove_withdrawn_reports() {
    if (withdrawn_.empty()) return;
    std::deque<Report> kept;
    for (size_t id = 0; id < reports_.size(); ++id) {
      if (!withdrawn_.contains(id)) kept.push_back(std::move(reports_[id]));
    }
    reports_ = std::move(kept);
  }

  // Results that may not be what they seem

  void doubt_results() {
    const auto is_talk = [](const Line& line) {
      return !line.text.empty() || !line.sender.empty();
    };
    if (std::ranges::none_of(lines_, is_talk) ||
        std::ranges::none_of(lines_, [](const Line& line) { return line.report.has_value(); }))
      return;
    std::set<std::string> meets = dates_.meets();
    if (meets.empty()) meets.emplace();
    for (const std::string& meet : meets) {
      std::vector<Line*> lines;
      for (Line& line : lines_) {
        if (may_be_of(meet, line.meet)) lines.push_back(&line);
      }
      match_on_trial(meet);
      if (withdraw_rulings(lines)) match_on_trial(meet);
      doubt_corrections(lines);
    }
  }

  static bool may_be_of(const std::string& meet, const std::string& named) {
    return meet.empty() || named.empty() || named == meet || name_key(named) == name_key(meet);
  }

  /// `meet` is empty for all the reports.
  void match_on_trial(const std::string& meet) {
    trial_ = {.settings = event_.settings,
              .entrants = event_.entrants,
              .players = everyone_,
              .reader = event_.reader,
              .reports = reports_};
    trial_.reports.insert(trial_.reports.end(), event_.reports.begin(), event_.reports.end());
    for (Report& report : trial_.reports) {
      if (!may_be_of(meet, report.heading->event)) report.state = Report::State::passed_over;
    }
    match_reports(trial_);
    tables_.clear();
    tables_of_players_.clear();
    doubted_.clear();
    for (size_t table = 0; table < trial_.tables.size(); ++table) {
      for (const ReportId report : trial_.tables[table].reports) tables_[report] = table;
      for (const uint32_t player : pairing_of(table).players) {
        if (player != no_player) tables_of_players_[player].push_back(table);
      }
    }
  }

  const Report& pairing_of(size_t table) const { return trial_.pairing(trial_.tables[table]); }

  /// Says why a result's own message puts it in doubt. It is empty if it does not.
  std::string_view why_suspect(const Line& line, size_t table, const Line* unknown) const {
    const Report& paired = pairing_of(table);
    const auto day = paired.is_pairing() && !paired.is_stamped && line.sent.earliest != 0
                         ? RoundDates::day_of(paired)
                         : std::nullopt;
    if (day && line.sent.earliest < *day) {
      return line.sent.latest < *day ? translatable(
                                           "this result was sent before the date of its round, so "
                                           "it may be of an earlier event")
                                     : translatable(
                                           "the day and month of this message could be either way "
                                           "round, so it may be of an earlier event");
    }
    if (day && line.sent.earliest >= *day + RoundDates::days_from_a_pairing)
      return translatable(
          "this result was sent four weeks or more after the date of its round, so it may be of a "
          "later event");
    return stands_under(line, unknown)
               ? translatable("a result stands under words that are not understood")
               : "";
  }

  /// Its message may give it as an example, or as a seating plan.
  static bool stands_under(const Line& line, const Line* unknown) {
    return unknown != nullptr && !line.sender.empty() &&
           unknown->message == (line.text.empty() ? line.first_message : line.message);
  }

  bool is_unknown(const Line& line) const {
    return !line.report && !line.is_dealt_with && line.sender != app_itself &&
           !is_harmless_line(line);
  }

  /// Whether a line above a sheet says only what the sheet is: its event, table or players.
  bool is_plain_title(const Line& line) const {
    if (line.titled.empty() || line.text.find('?') != std::string::npos) return false;
    const std::string plain = plain_value(line.text);
    std::string_view rest = plain;
    take_round_and_table(rest);
    const auto is_versus = [](const std::string& word) { return word == "v" || word == "vs"; };
    const auto is_its_event = [&](const EventTable& table) {
      return name_key(trial_.pairing(table).heading->event) == name_key(rest);
    };
    return std::ranges::all_of(words_besides_names(rest, everyone_), is_versus) ||
           (!trial_.tables.empty() && is_its_event(trial_.tables.back()));
  }

  /// A ruling settles every doubt of its table, so one that is itself in doubt must not count.
  /// Returns whether there were any.
  bool withdraw_rulings(const std::vector<Line*>& lines) {
    std::map<size_t, const Line*> sources;
    for (const Line* line : lines) {
      if (line->report) sources[*line->report] = line;
    }
    const size_t before = withdrawn_.size();
    const Line* unknown = nullptr;
    for (Line* line : lines) {
      if (is_unknown(*line) && !is_plain_title(*line)) unknown = line;
      const size_t id = line->report.value_or(SIZE_MAX);
      if (line->sender.empty() || !tables_.contains(id) || !trial_.reports[id].is_ruled) continue;
      const size_t table = tables_.at(id);
      std::string_view why = why_suspect(*line, table, unknown);
      if (overrules_another(*line, id, sources))
        why = translatable(
            "this ruling is not from the sender who reported the table, so it does not count");
      if (why.empty()) continue;
      add_remark(table, *line, why);
      withdraw(id);
    }
    return withdrawn_.size() > before;
  }

  bool overrules_another(const Line& line, size_t id,
                         const std::map<size_t, const Line*>& sources) const {
    const Report& ruling = trial_.reports[id];
    bool has_reported = false;
    bool differs_from_a_file = false;
    for (const ReportId other : trial_.tables[tables_.at(id)].reports) {
      const Report& report = trial_.reports[other];
      if (other == id || !report.is_decided() || withdrawn_.contains(other)) continue;
      const bool agrees = ruling.is_decided() && agree(report, ruling);
      const Line* source = sources.contains(other) ? sources.at(other) : nullptr;
      if (source == nullptr || source->sender.empty()) {
        differs_from_a_file |= !agrees && !report.is_ruled;
      } else if (source->sender == line.sender) {
        has_reported = true;
      } else if (!agrees || (source->message < line.message && !report.is_ruled)) {
        return true;
      }
    }
    return differs_from_a_file && !has_reported;
  }

  // Corrections. We do not guess what one means; we only ask which table it could be about.

  void doubt_corrections(const std::vector<Line*>& lines) {
    const Line* above = nullptr;
    Line* unknown = nullptr;
    for (Line* line : lines) {
      if (above == nullptr || above->place.heading->file != line->place.heading->file)
        reported_ = {};
      above = line;
      if (const auto table =
              line->report && line->row.empty() ? note_report(*line) : std::nullopt) {
        if (const std::string_view why = why_suspect(*line, *table, nullptr); !why.empty()) {
          doubt(*table, *line, why);
        } else if (stands_under(*line, unknown)) {
          doubt(*table, *unknown, why_suspect(*line, *table, unknown));
        }
        doubt_announced_correction(*line, *table);
      }
      if (line->report) reported_.unknown_of.erase(line->sender);
      if (!is_unknown(*line)) continue;
      if (!is_plain_title(*line)) reported_.unknown_of[line->sender] = unknown = line;
      for (const size_t table : tables_meant_by(*line))
        doubt(table, *line, corrected_result_message);
    }
  }

  /// A result with no round fills the next table that is out, even if its sender has just said
  /// "correction" in words that we do not know.
  void doubt_announced_correction(Line& line, size_t table) {
    const size_t id = line.report.value();
    const auto said = reported_.unknown_of.find(line.sender);
    if (line.sender.empty() || said == reported_.unknown_of.end() ||
        reports_[id].heading->round.is_given())
      return;
    const Mentions mentions = mentions_in(said->second->text);
    const uint32_t round = pairing_of(table).heading->round.number;
    if (!mentions.objects &&
        (mentions.rounds.contains(round) || !is_soon_after(said->second->minute, line)))
      return;
    for (size_t earlier = table; earlier-- > 0;) {
      const Report& paired = pairing_of(earlier);
      const auto sits_there = [&](const std::string* name) {
        return name == nullptr ||
               std::ranges::count(paired.players, everyone_.find(*name).value_or(SIZE_MAX)) > 0;
      };
      if (paired.heading->round.number >= round ||
          (reports_[id].table > 0 && reports_[id].table != paired.table) ||
          !std::ranges::all_of(reports_[id].names, sits_there))
        continue;
      doubt(table, line, second_word_message);
      if (mentions.objects && trial_.has_result(trial_.tables[earlier]))
        doubt(earlier, line, corrected_result_message);
      return;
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
    if (round > reported_.round && reports_[id].seats_named() == 0 && !line.sender.empty() &&
        !reports_[id].heading->round.is_given() && is_soon_after(reported_.minute, line) &&
        reported_.of_number.contains({reported_.round, paired.table}))
      doubt(table, line, second_word_message);
    reported_.round = std::max(reported_.round, round);
    reported_.minute = line.minute;
    // A spreadsheet's next row is no reply.
    if (line.place.heading->tab.empty()) reported_.last_of[line.sender] = {table, line.minute};
    reported_.of_sender[first_name_of(line.sender)] = {table, line.minute};
    reported_.last = line.sender.empty() ? std::nullopt : std::optional(table);
    if (!line.sender.empty()) reported_.own_of[line.sender] = {table, line.days};
    reported_.latest_sender = line.sender;
    reported_.tables.insert(table);
    reported_.of_number[{round, paired.table}] = table;
    for (const uint32_t player : paired.players) reported_.of_player[{round, player}] = table;
    return table;
  }

  /// The decided tables at which two of the players met.
  std::set<size_t> tables_shared_by(const std::set<size_t>& players, const Line& line,
                                    const Mentions& mentions) const {
    std::set<size_t> shared;
    std::set<size_t> seen;
    for (const size_t player : players) {
      if (!tables_of_players_.contains(player)) continue;
      for (const size_t table : tables_of_players_.at(player)) {
        const Report& kept = trial_.kept(trial_.tables[table]);
        const bool is_in_other_file =
            kept.is_decided() && kept.heading->file != line.place.heading->file;
        if (!seen.insert(table).second &&
            (reported_.tables.contains(table) || (mentions.objects && is_in_other_file)) &&
            (!mentions.is_of_its_round ||
             mentions.rounds.contains(pairing_of(table).heading->round.number)))
          shared.insert(table);
      }
    }
    return shared;
  }

  /// A line may mention the round to come, and yet be about the last one.
  std::set<uint32_t> rounds_meant_by(const Mentions& mentions) const {
    std::set<uint32_t> rounds = mentions.rounds;
    if (rounds.empty() || reported_.round == 0 ||
        (*rounds.rbegin() > reported_.round && (!mentions.is_of_its_round || mentions.objects)))
      rounds.insert(reported_.round);
    return rounds;
  }

  /// An objection that names nothing may be to its sender's own last report of the day, or to
  /// anyone's that stands just above it or has just been made.
  std::set<size_t> tables_objected_to(const Line& line) const {
    std::set<size_t> tables;
    if (const auto own = reported_.own_of.find(line.sender);
        own != reported_.own_of.end() && own->second.second == line.days)
      tables.insert(own->second.first);
    const auto anyones = reported_.own_of.find(reported_.latest_sender);
    if (reported_.last) {
      tables.insert(*reported_.last);
    } else if (anyones != reported_.own_of.end() && anyones->second.second == line.days &&
               is_soon_after(reported_.minute, line)) {
      tables.insert(anyones->second.first);
    }
    return tables;
  }

  std::set<size_t> tables_meant_by(const Line& line) {
    const Mentions mentions = mentions_in(line.text);
    const std::set<uint32_t> rounds = rounds_meant_by(mentions);
    std::set<size_t> players;
    for (const size_t player : players_meant_by(line)) {
      if (!is_titled(line, player)) players.insert(player);
    }
    std::set<size_t> tables = tables_shared_by(players, line, mentions);
    for (const size_t table : tables) {
      for (const uint32_t player : pairing_of(table).players) players.erase(player);
    }
    const auto add_from = [&](const Reported::Tables& reported, size_t key) {
      const auto add_of = [&](uint32_t round) {
        if (reported.contains({round, key})) tables.insert(reported.at({round, key}));
        return reported.contains({round, key});
      };
      bool is_found = false;
      for (const uint32_t round : rounds) is_found |= add_of(round);
      // Nobody objects to a result that has yet to come.
      if (!is_found && mentions.objects && !mentions.is_of_its_round && reported_.round > 1)
        add_of(reported_.round - 1);
    };
    const auto add_if_recent = [&](const Reported::Recent& recent, const std::string& sender) {
      if (recent.contains(sender) && is_soon_after(recent.at(sender).second, line))
        tables.insert(recent.at(sender).first);
    };
    for (const size_t player : players) add_from(reported_.of_player, player);
    for (const uint32_t number : mentions.tables) add_from(reported_.of_number, number);
    if (mentions.objects && tables.empty() && mentions.tables.empty())
      tables = tables_objected_to(line);
    reported_.last.reset();
    if (tables.empty() || rounds.contains(reported_.round))
      add_if_recent(reported_.last_of, line.sender);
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
    if (doubted_.emplace(line.message, table).second) add_remark(table, line, why);
  }

  void add_remark(size_t table, const Line& line, std::string_view why) {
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
                       quoting(tr(why, {{"scores", scores}}), line.text + line.ending));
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
    std::map<std::string, std::pair<size_t, StampDays>>
        own_of{};  ///< Each sender's last, and its day.
    std::string latest_sender{};
    std::set<size_t> tables{};
    std::optional<size_t> last{};  ///< The last one, if only harmless words have followed it.
    std::map<std::string, const Line*> unknown_of{};  ///< Each sender's, since their last report.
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
  std::map<size_t, std::vector<size_t>> tables_of_players_;
  RoundDates dates_;
  std::set<size_t> withdrawn_;
  Reported reported_;
  std::set<std::pair<uint32_t, size_t>> doubted_;
};

void Talk::resolve(const Event& event, std::deque<Report>& reports) {
  if (!lines_.empty()) Resolver(*this, event, reports).run();
  lines_.clear();
}

}  // namespace kavade
