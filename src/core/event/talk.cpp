#include "event/talk.hpp"

#include "event/mentions.hpp"
#include "event/one_line.hpp"
#include "event/stored_doubts.hpp"
#include "event/suspect_results.hpp"
#include "notation/sheets/cells.hpp"
#include "notation/sheets/lines.hpp"
#include "notation/sheets/passed_over.hpp"
#include "rules/catalogue.hpp"
#include "text/front_advice.hpp"
#include "text/plain_text.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace kavade {
namespace {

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

/// The cell of a row that speaks against the row's own result. A comment among moves does not.
std::optional<SourceText> disputing_remark(const ParsedGame& parsed) {
  const Claim& claim = parsed.reading.claim;
  const bool counts_as_played =
      claim.absent.none() &&
      (claim.termination <= Termination::normal || claim.termination == Termination::unrecorded);
  const std::span<const Passage> passages = parsed.batch.passages_of(parsed.text);
  for (const TagText& tag : parsed.batch.tags_of(parsed.text)) {
    if (tag.id == TagId::other && heading_name_for(tag.name).empty() &&
        remark_disputes_result(tag.text, counts_as_played))
      return tag.place;
  }
  if (std::ranges::count(passages, Passage::Kind::movetext, &Passage::kind) > 0)
    return std::nullopt;
  for (const Passage& passage : passages) {
    if (passage.kind == Passage::Kind::comment &&
        remark_disputes_result(passage.text, counts_as_played))
      return passage.text;
  }
  return std::nullopt;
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

/// Takes a game's name, with any sign after it, off the start of the text.
const GameInfo* take_game(std::string_view& text) {
  constexpr int most_words = 3;
  const GameInfo* game = nullptr;
  const std::string_view whole = text;
  std::string_view rest = text;
  for (int words = 0; words < most_words && !rest.empty(); ++words) {
    const std::string_view name = text_between(whole.data(), end_of(take_word(rest)));
    if (const GameInfo* named = game_named(name.substr(0, name.find_last_not_of(":,") + 1))) {
      game = named;
      text = trim(rest);
    }
  }
  return game;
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
  if (report && parsed.text.form == GameText::Form::table) return add_row(parsed, reader, *report);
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
    TalkLine& line = lines_.emplace_back(latest_);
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

/// A Result cell that its row cannot make sense of may be a result in one line. A form's row has
/// the time at which it was sent, under a heading that depends on the form's maker and language.
void Talk::add_row(const ParsedGame& parsed, ReportReader& reader, size_t report) {
  TalkLine line{.message = ++latest_.message, .report = report, .is_row = true};
  const bool is_unread = !parsed.reading.claim.result && parsed.text.passage_count == 0;
  const bool needs_date = parsed.reading.record.tag("Event").empty();
  for (const TagText& tag : parsed.batch.tags_of(parsed.text)) {
    if (is_unread && (tag.id == TagId::result || tag.name == winner_tag)) {
      line.text = tag.value();
      line.place = reader.located(parsed, tag.place);
      line.ending.clear();
      continue;
    }
    if (is_unread) line.row.push_back({std::string(tag.name), tag.value()});
    if (!needs_date || line.days != StampDays{} || tag.id != TagId::other) continue;
    line.days = line.last_days = days_of_timestamp(tag.text);
    if (line.days == StampDays{} || !line.text.empty()) continue;
    line.ending = tag.value();
    line.place = reader.located(parsed, tag.place);
  }
  if (const auto remark = disputing_remark(parsed)) {
    line.disputes_itself = true;
    line.ending = *remark;
    line.place = reader.located(parsed, *remark);
  }
  if (line.place.heading == nullptr) return;
  if (line.days != StampDays{})
    line.place.typed = static_cast<uint32_t>(fingerprint(trim(parsed.text.whole)));
  lines_.push_back(std::move(line));
}

class Talk::Resolver {
 public:
  Resolver(Talk& talk, const Event& event, std::deque<Report>& reports)
      : talk_(talk),
        lines_(talk.lines_),
        event_(event),
        reports_(reports),
        names_(event, reports, lines_),
        game_(only_game()) {}

  void run() {
    const size_t games = reports_.size();
    read_results();
    if (reports_.size() > games) restore_order_of_files();
    date_messages();
    skip_posted_pairings();
    withdrawn_.merge(doubt_suspect_results(lines_, names_, dates_.meets(), event_, reports_));
    doubt_unread_lines();
    count_skipped_messages();
    remove_withdrawn_reports();
  }

 private:
  /// The game of a result in one line, if there can be only one.
  const GameInfo* only_game() const {
    if (event_.settings.game != nullptr) return event_.settings.game;
    std::set<const GameInfo*> games;
    for (const Report& report : event_.reports) games.insert(report.heading->game);
    for (const Report& report : reports_) games.insert(report.heading->game);
    games.erase(nullptr);
    return games.size() == 1 ? *games.begin() : nullptr;
  }

  void read_results() {
    // Headings such as "Round 2" or "Talluka" hold for the rest of their message.
    std::vector<TalkLine*> headings;
    uint32_t round = 0;
    const GameInfo* game = nullptr;
    for (TalkLine& line : lines_) {
      if (!headings.empty() && headings.front()->message != line.message) headings.clear();
      if (headings.empty()) std::tie(round, game) = std::pair(0U, game_);
      if (names_.paired.size() == 0) continue;
      if (line.text.empty()) {
        read_line_under_game(line);
        continue;
      }
      std::string_view rest = line.text;
      const GameInfo* named = take_game(rest);
      if (const uint32_t number = round_heading_in(rest);
          number > 0 || (named != nullptr && rest.empty())) {
        headings.push_back(&line);
        if (number > 0) round = number;
        if (named != nullptr) game = named;
      }
      auto result = result_in_row(line.text, *line.place.heading, names_.paired);
      const bool has_own_game = !result && named != nullptr;
      if (has_own_game) result = read_one_line(rest, names_.paired);
      if (!result || (line.report && !has_players_of(reports_[*line.report], *result))) continue;
      for (TalkLine* heading : headings) heading->is_dealt_with = true;
      if (result->round == 0) result->round = round;
      Report report = report_of(line, *result, has_own_game ? named : game);
      report.is_stamped = !line.sender.empty();
      if (line.report) report.typed = reports_[*line.report].typed;
      if (!line.report) line.report = reports_.size();
      reports_.resize(std::max(reports_.size(), *line.report + 1));
      reports_[*line.report] = std::move(report);
      line.is_dealt_with = true;
      talk_.unread_files.erase(line.place.heading->file);
    }
  }

  /// Under a game's name, the importer takes "Table 1 1-0" for a sheet that has only a result.
  void read_line_under_game(const TalkLine& line) {
    if (!line.report || line.is_row) return;
    Report& sheet = reports_[*line.report];
    auto result = read_one_line(line.ending, names_.paired);
    if (!result || sheet.table > 0 || sheet.seats_named() > 0 || sheet.length > 0 ||
        sheet.is_ruled || line.first_message != line.message || !sheet.heading->event.empty())
      return;
    if (result->round == 0) result->round = sheet.heading->round.number;
    sheet = report_of(line, *result, sheet.heading->game);
    sheet.is_stamped = true;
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
    for (TalkLine& line : lines_) {
      if (line.report) line.report = places[*line.report];
    }
  }

  bool has_players_of(const Report& row, const OneLineResult& result) const {
    return std::ranges::all_of(row.names, [&](const std::string* name) {
      return name == nullptr ||
             std::ranges::count(result.players, names_.paired.find(*name).value_or(SIZE_MAX)) > 0;
    });
  }

  Report report_of(const TalkLine& line, const OneLineResult& result, const GameInfo* game) const {
    std::vector<Tag> tags;
    const auto add = [&](std::string_view name, std::string value) {
      if (!value.empty() && std::ranges::count(tags, name, &Tag::name) == 0)
        tags.push_back({std::string(name), std::move(value)});
    };
    add("Round", result.round > 0 ? std::to_string(result.round) : "");
    add("Table", result.table > 0 ? std::to_string(result.table) : "");
    for (const auto& [name, value] : line.row) {
      if (!is_players_tag(name)) add(name, value);
    }
    add("Game", game != nullptr ? std::string(game->name) : "");
    for (int seat = 0; seat < std::ssize(result.players); ++seat)
      add(name_of(player_tag(seat)), names_.paired.name(result.players[seat]));
    add(seating_tag, result.players.empty() ? "" : "?");
    add("Result", result.result.text());
    add("Termination", std::string(name_of(Termination::unrecorded)));
    return event_.reader->read_tags(tags, line.place);
  }

  // Dates

  void date_messages() {
    if (std::ranges::all_of(lines_, [](const TalkLine& line) { return line.days == StampDays{}; }))
      return;
    for (const Report& report : event_.reports) dates_.add(report);
    for (const Report& report : reports_) dates_.add(report);
    if (dates_.is_empty()) return;
    std::map<std::string, DateOrder> orders;
    for (const TalkLine& line : lines_) orders[line.place.heading->file].add(line.days, dates_);
    const std::set<std::string> meets = dates_.meets();
    const bool has_meets = !meets.empty();
    for (const Report& report : reports_) {
      if (report.heading->game != nullptr && meets.contains(report.heading->event))
        games_of_meets_.emplace(report.heading->event, report.heading->game);
    }
    const std::optional<int> start = dates_.start();
    // Without a result from the first day on, the rounds may have been paired after the play.
    std::set<std::string> up_to_date;
    std::pair<uint32_t, std::string> named;  // A message, and the event that it has named.
    for (TalkLine& line : lines_) {
      line.sent = orders[line.place.heading->file].span_of(line.days);
      if (line.report && start && line.sent.earliest >= *start)
        up_to_date.insert(line.place.heading->file);
      if (has_meets && line.sent.earliest == line.sent.latest)
        line.meet = dates_.meet_on(line.sent.latest);
      if (std::string meet = meet_named_by(line); !meet.empty())
        named = {line.message, std::move(meet)};
      if (named.first == line.message) line.meet = named.second;
      if (!line.report || line.meet.empty()) continue;
      Report& report = reports_[*line.report];
      if (report.heading->event.empty()) report = event_.reader->in_event(report, line.meet);
      line.meet = report.heading->event;
    }
    for (TalkLine& line : lines_) {
      const std::string& file = line.place.heading->file;
      const int sent = orders[file].span_of(line.last_days).latest;
      if (start && up_to_date.contains(file) && sent != 0 &&
          sent <= *start - RoundDates::days_between_meets)
        skip_as_history(line);
    }
    skip_talk_between_meets();
    if (has_meets) find_meets_of_talk();
  }

  /// A group's talk names its players all year. Well after the last play, only an objection or the
  /// words of a result can be about a table.
  void skip_talk_between_meets() {
    std::set<int> played = dates_.days();
    for (const TalkLine& line : lines_) {
      if (line.report && line.sent.latest != 0)
        played.insert({line.sent.earliest, line.sent.latest});
    }
    for (TalkLine& line : lines_) {
      const auto next = played.upper_bound(line.sent.latest);
      if (line.report || line.is_dealt_with || line.sent.latest == 0 || next == played.begin() ||
          *std::prev(next) + RoundDates::days_between_meets > line.sent.earliest)
        continue;
      if (!mentions_in(line.text).objects && !could_change_a_result(line.text) &&
          !has_form_of_result(line.text) && !has_local_word_of_result(line.text, names_.everyone))
        line.text.clear();
    }
  }

  /// The one event whose name is in a line of talk, or else the only one of a game that it names.
  std::string meet_named_by(const TalkLine& line) const {
    if (games_of_meets_.size() < 2 || line.report || line.is_dealt_with || line.sender.empty())
      return "";
    const std::vector<std::string> words = words_besides_names(line.text, {});
    const auto has = [&](std::string_view name) {
      return !std::ranges::search(words, words_besides_names(name, {})).empty();
    };
    std::set<std::string> by_name;
    std::set<std::string> by_game;
    for (const auto& [meet, game] : games_of_meets_) {
      if (has(meet)) by_name.insert(meet);
      if (has(game->name) || has(game->id)) by_game.insert(meet);
    }
    // "Talluka next month" is about no result of the last Talluka meet.
    if (by_name.empty() && mentions_in(line.text).may_dispute()) by_name = std::move(by_game);
    return by_name.size() == 1 ? *by_name.begin() : "";
  }

  /// An objection that comes before any result of its day's event is about the event before.
  void find_meets_of_talk() {
    std::set<std::string> begun;
    std::string last_reported;
    for (TalkLine& line : lines_) {
      if (line.report && !line.is_row && !line.meet.empty())
        begun.insert(last_reported = line.meet);
      if (line.report || line.sender.empty() || line.text.empty()) continue;
      if (meet_named_by(line).empty() && !begun.contains(line.meet) &&
          mentions_in(line.text).objects)
        line.earlier_meet = last_reported;
    }
  }

  void skip_as_history(TalkLine& line) {
    if (line.report && !reports_[*line.report].heading->event.empty()) return;
    if (line.report) {
      reports_[*line.report].state = Report::State::passed_over;
      withdrawn_.insert(*line.report);
    }
    line.report.reset();
    line.text.clear();
    line.is_dealt_with = false;
    line.is_history = true;
  }

  void remove_withdrawn_reports() {
    if (withdrawn_.empty()) return;
    std::deque<Report> kept;
    for (size_t id = 0; id < reports_.size(); ++id) {
      if (!withdrawn_.contains(id)) kept.push_back(std::move(reports_[id]));
    }
    reports_ = std::move(kept);
  }

  // The rest

  /// A message that holds only a round's pairings, under any one heading, corrects nothing.
  void skip_posted_pairings() {
    std::set<std::pair<uint32_t, std::vector<size_t>>> pairings;
    for (const std::deque<Report>* reports : {&event_.reports, &std::as_const(reports_)}) {
      for (const Report& report : *reports) {
        if (!report.is_pairing() || report.seats_named() < 2) continue;
        std::vector<size_t> players;
        for (const std::string* name : report.names) {
          if (name != nullptr) players.push_back(names_.everyone.find(*name).value_or(SIZE_MAX));
        }
        pairings.emplace(report.table, players);
        pairings.emplace(0, std::move(players));
      }
    }
    const auto is_pairing = [&](const TalkLine& line) {
      if (line.report || !line.titled.empty()) return false;
      const std::string plain = plain_value(line.text);
      std::string_view rest = plain;
      const uint32_t table = take_round_and_table(rest).second;
      return is_only_players(rest, names_.everyone) &&
             pairings.contains({table, players_in(rest, names_.everyone)});
    };
    const auto is_heading = [&](const TalkLine& line) {
      const Mentions mentions = mentions_in(line.text);
      return !line.report && !mentions.objects && !mentions.claims && mentions.tables.empty() &&
             names_.players_meant_by(line).empty();
    };
    for (auto first = lines_.begin(); first != lines_.end();) {
      const auto end = std::find_if(first, lines_.end(), [&](const TalkLine& line) {
        return line.message != first->message;
      });
      if (!first->sender.empty() && std::all_of(first + 1, end, is_pairing) &&
          (is_pairing(*first) || (first + 1 != end && is_heading(*first)))) {
        for (TalkLine& line : std::span(first, end)) line.text.clear();
      }
      first = end;
    }
  }

  /// Says why a line that is not understood is a doubt. It is empty if it is none.
  std::string why_in_doubt(const TalkLine& line, bool follows_a_doubt) const {
    if (has_form_of_result(line.text)) {
      return names_.paired.size() == 0
                 ? with_advice(tr("this line looks like a result, but with no pairings and no "
                                  "entry list its players are not known, so it does not count"),
                               FrontAdvice::give_entries)
                 : tr("this line looks like a result, but its names are not clearly entrants' "
                      "whole names or aliases, so it does not count");
    }
    if (follows_a_doubt || names_.is_harmless(line)) return "";
    const std::string plain = plain_value(line.text);
    std::string_view words = plain;
    if (take_round_and_table(words).second > 0 && line.titled.empty() &&
        !names_.players_meant_by(line).empty())
      return tr(
          "this line names a table and a player, but is no result that can be read, so it does not "
          "count");
    if (could_change_a_result(line.text) || has_local_word_of_result(line.text, names_.everyone))
      return tr(
          "this text looks like play or a result, but is no game that can be read, so it does not "
          "count");
    if (const Mentions mentions = mentions_in(line.text);
        mentions.objects && mentions.claims && !line.sender.empty())
      return tr("this message may correct a result, but it is not clear which one");
    const std::vector<size_t> named = players_in(line.text, names_.everyone);
    if (named.size() < 2 ||
        std::ranges::all_of(named, [&](size_t player) { return names_.is_titled(line, player); }))
      return "";
    return tr(two_names_message, {{"name", in_quotes(names_.everyone.name(named[0]))},
                                  {"other", in_quotes(names_.everyone.name(named[1]))}});
  }

  void doubt_unread_lines() {
    const TalkLine* last = nullptr;
    for (TalkLine& line : lines_) {
      if (line.report || line.is_dealt_with || line.is_row) continue;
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
    for (const TalkLine& line : lines_) {
      if (line.report || line.is_dealt_with) counted.insert(line.message);
      // An event's results may come by other ways, and its chat is then read for objections.
      if (!line.sender.empty() && names_.paired.size() > 0)
        talk_.unread_files.erase(line.place.heading->file);
    }
    for (const TalkLine& line : lines_) {
      if ((!line.sender.empty() || line.is_row) && counted.insert(line.message).second)
        ++(line.is_history ? talk_.skipped_as_history : talk_.skipped)[line.place.heading->file];
    }
  }

  Talk& talk_;
  std::vector<TalkLine>& lines_;
  const Event& event_;
  std::deque<Report>& reports_;
  const TalkNames names_;
  const GameInfo* game_;
  RoundDates dates_;
  std::set<std::pair<std::string, const GameInfo*>> games_of_meets_;
  std::set<size_t>
      withdrawn_;  ///< These keep their places until the end, since lines have indexes.
};

void Talk::resolve(const Event& event, std::deque<Report>& reports) {
  if (!lines_.empty()) Resolver(*this, event, reports).run();
  lines_.clear();
}

}  // namespace kavade
