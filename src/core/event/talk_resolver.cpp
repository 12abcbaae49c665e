// Turns the lines that `Talk` has kept into reports and doubts.

#include <fmt/format.h>

#include "event/listed_name.hpp"
#include "event/mentions.hpp"
#include "event/one_line.hpp"
#include "event/stored_doubts.hpp"
#include "event/suspect_results.hpp"
#include "event/talk.hpp"
#include "event/talk_dates.hpp"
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

/// Takes a knockout's "Final:" or the like. The players' names say which game that is.
bool take_stage(std::string_view& text) {
  constexpr std::array stages{"final",        "finals",     "semifinal",
                              "quarterfinal", "thirdplace", "3rdplace"};
  const size_t colon = text.find(':');
  if (colon == std::string_view::npos) return false;
  std::string label = lower_case(text.substr(0, colon));
  std::erase_if(label, [](char c) { return c == ' ' || c == '-' || c == '*'; });
  if (std::ranges::count(stages, label) == 0) return false;
  text = trim(text.substr(colon + 1));
  return true;
}

void note_sending(const TalkLine& line, Report& report) {
  report.sending = line.sending();
  if (!report.names_its_table())
    report.edit_details(
        [&](Report::Details& details) { details.sent_words = line.text + line.ending; });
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
    join_places();
    read_results();
    skip_talk_of_other_games();
    if (reports_.size() > games) restore_order_of_files();
    std::set<size_t> repeats = skip_older_exports();
    DatedTalk dated = date_talk(lines_, names_, event_, reports_);
    dated.withdrawn.merge(repeats);
    skip_posted_pairings();
    dated.withdrawn.merge(doubt_suspect_results(lines_, names_, dated.meets, event_, reports_));
    doubt_unread_lines();
    count_skipped_messages();
    for (const TalkLine& line : lines_) {
      if (line.report && !line.sender.empty()) note_sending(line, reports_[*line.report]);
    }
    remove_reports(dated.withdrawn);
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
      if (!result) result = result_at_own_table(line);
      const bool has_own_game = !result && named != nullptr;
      if (!result && (take_stage(rest) || has_own_game))
        result = read_one_line(rest, names_.paired);
      if (!result || (line.report && !has_players_of(reports_[*line.report], *result))) continue;
      for (TalkLine* heading : headings) heading->is_dealt_with = true;
      if (result->round == 0) result->round = round;
      note_other_result_in_row(line);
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

  /// The importer compares a row's other cells only with a result that it has read itself.
  static void note_other_result_in_row(TalkLine& line) {
    for (const auto& [name, value] : line.row) {
      if (line.disputes_itself || !heading_name_for(name).empty() || !could_change_a_result(value))
        continue;
      line.disputes_itself = true;
      line.ending = value;
    }
  }

  /// A Result cell may have only the winner or the order of finishing, if its row gives the table.
  std::optional<OneLineResult> result_at_own_table(const TalkLine& line) const {
    const uint32_t table = line.is_row && line.report ? reports_[*line.report].table : 0;
    const bool is_winner =
        !line.is_winner_cell && names_.paired.find(plain_value(line.text)).has_value();
    if (table == 0 || (!is_winner && players_in(line.text, names_.paired).size() < 3))
      return std::nullopt;
    return read_one_line(fmt::format("Table {}: {}{}", table, line.text, is_winner ? " won" : ""),
                         names_.paired);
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

  /// This comes last, since the lines hold the reports' indexes.
  void remove_reports(const std::set<size_t>& withdrawn) {
    if (withdrawn.empty()) return;
    std::deque<Report> kept;
    for (size_t id = 0; id < reports_.size(); ++id) {
      if (!withdrawn.contains(id)) kept.push_back(std::move(reports_[id]));
    }
    reports_ = std::move(kept);
  }

  /// A chat whose every line is in another too is an older export. Its talk would seem to come
  /// after the other's results, so it is dropped. Returns its reports.
  std::set<size_t> skip_older_exports() {
    std::map<std::string_view, std::set<uint32_t>> chats;
    std::set<std::string_view> others;
    for (const TalkLine& line : lines_) {
      const std::string& file = line.place.heading->file;
      if (line.sender.empty()) others.insert(file);
      if (!line.sender.empty())
        chats[file].insert(line.report ? reports_[*line.report].typed : line.place.typed);
    }
    std::set<std::string_view> older;
    for (const auto& chat : chats) {
      const auto holds_it = [&](const auto& other) {
        return &other != &chat && !older.contains(other.first) &&
               std::ranges::includes(other.second, chat.second);
      };
      if (!others.contains(chat.first) && std::ranges::any_of(chats, holds_it))
        older.insert(chat.first);
    }
    std::set<size_t> repeats;
    std::erase_if(lines_, [&](const TalkLine& line) {
      if (!older.contains(line.place.heading->file)) return false;
      talk_.unread_files.erase(line.place.heading->file);
      if (line.report) repeats.insert(*line.report);
      return true;
    });
    for (const size_t id : repeats) reports_[id].state = Report::State::passed_over;
    return repeats;
  }

  /// A game's name holds for the rest of its message.
  void skip_talk_of_other_games() {
    std::pair<uint32_t, const GameInfo*> named;
    for (TalkLine& line : lines_) {
      const Mentions mentions = event_.divisions.empty() ? Mentions{} : mentions_in(line.text);
      if (named.first != line.message || !mentions.games.empty())
        named = {line.message, mentions.game};
      const bool is_result_elsewhere =
          event_.settings.seen_elsewhere.contains(hash_of_named_result(line.place.typed)) &&
          names_.players_meant_by(line).size() < 2;
      if (!line.report && (event_.is_foreign(named.second) || is_result_elsewhere))
        line.text.clear();
    }
  }

  /// A message that holds only a round's pairings, under any one heading, corrects nothing.
  void skip_posted_pairings() {
    std::set<std::pair<uint32_t, std::vector<size_t>>> pairings;
    for (const std::deque<Report>* reports : {&event_.reports, &std::as_const(reports_)}) {
      for (const Report& report : *reports) {
        if (!report.is_pairing()) continue;
        std::vector<size_t> players;
        for (const std::string* name : report.names) {
          if (name != nullptr) players.push_back(names_.everyone.find(*name).value_or(SIZE_MAX));
        }
        pairings.emplace(report.table, players);
        pairings.emplace(0, std::move(players));
      }
    }
    const auto is_pairing = [&](const TalkLine& line) {
      if (line.report || !line.titled.empty() || marks_a_name(line.text)) return false;
      const std::string plain = plain_value(line.text);
      std::string_view rest = plain;
      const uint32_t table = take_round_and_table(rest).second;
      const std::vector<size_t> players = players_in(rest, names_.everyone);
      return pairings.contains({table, players}) &&
             (players.size() == 1 ? gives_a_bye(rest, names_.everyone)
                                  : is_only_players(rest, names_.everyone));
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

  /// The lines at the top of a text that carries a chat on, before any result of its own. What they
  /// answer is in an earlier text.
  std::set<const TalkLine*> lines_that_carry_on() const {
    std::set<uint32_t> repeated;
    for (const Report& report : reports_) repeated.insert(report.typed);
    const auto is_earlier = [&](const Report& stored) {
      return stored.is_decided() && stored.kind != PlayedGame::Kind::bye &&
             !repeated.contains(stored.typed);
    };
    const bool has_stored = std::ranges::any_of(event_.reports, is_earlier);
    std::set<std::string_view> chats_with_results;
    std::set<const TalkLine*> lines;
    for (const TalkLine& line : lines_) {
      const std::string& file = line.place.heading->file;
      if (line.report && !line.sender.empty()) chats_with_results.insert(file);
      if (!chats_with_results.contains(file) && (has_stored || !chats_with_results.empty()))
        lines.insert(&line);
    }
    return lines;
  }

  /// Says why a line that is not understood is a doubt. It is empty if it is none.
  std::string why_in_doubt(const TalkLine& line, bool follows_a_doubt, bool carries_on) const {
    if (has_form_of_result(line.text)) {
      return names_.paired.size() == 0
                 ? with_advice(tr("this line looks like a result, but with no pairings and no "
                                  "entry list its players are not known, so it does not count"),
                               FrontAdvice::give_entries)
                 : tr("this line looks like a result, but its names are not clearly entrants' "
                      "whole names or aliases, so it does not count");
    }
    if (follows_a_doubt || names_.is_harmless(line)) return "";
    if (text_after_table(line.text) && line.titled.empty() &&
        !names_.players_meant_by(line).empty())
      return tr(
          "this line names a table and a player, but is no result that can be read, so it does not "
          "count");
    if (could_change_a_result(line.text) || has_local_word_of_result(line.text, names_.everyone))
      return tr(
          "this text looks like play or a result, but is no game that can be read, so it does not "
          "count");
    // A single message is copied without its stamp.
    const bool is_message =
        !line.sender.empty() || (carries_on && !event_.reports.empty() && line.titled.empty());
    if (const Mentions mentions = mentions_in(line.text);
        line.follows_a_stray || (is_message && mentions.gives_places && mentions.speaks_of_self) ||
        (is_message &&
         (mentions.objects ? mentions.claims || carries_on : mentions.apologises && carries_on)))
      return tr("this message may correct a result, but it is not clear which one");
    const std::vector<size_t> named = players_in(line.text, names_.everyone);
    if (named.size() < 2 ||
        std::ranges::all_of(named, [&](size_t player) { return names_.is_titled(line, player); }))
      return "";
    return tr(two_names_message, {{"name", in_quotes(names_.everyone.name(named[0]))},
                                  {"other", in_quotes(names_.everyone.name(named[1]))}});
  }

  /// What follows, if the text opens with a table's number, after any game and round.
  static std::optional<std::string> text_after_table(std::string_view text) {
    const std::string plain = plain_value(text);
    std::string_view rest = plain;
    take_game(rest);
    if (take_round_and_table(rest).second == 0) return std::nullopt;
    return std::string(rest);
  }

  static bool is_only_table(std::string_view text) { return text_after_table(text) == ""; }

  /// Makes one line of a table's number and the numbered list of places under it. If that is no
  /// result, it is then one doubt, which quotes it all.
  void join_places() {
    constexpr std::array<std::string_view, max_seats> ordinals{"1st", "2nd", "3rd", "4th"};
    for (size_t head = 0; head < lines_.size(); ++head) {
      if (lines_[head].report || lines_[head].sender.empty() || head + 1 == lines_.size() ||
          ListLine(lines_[head + 1].text).number != 1 ||
          mentions_in(lines_[head].text).tables.empty())
        continue;
      std::string text = lines_[head].text;
      size_t end = head + 1;
      for (; end < lines_.size() && end - head <= max_seats; ++end) {
        const ListLine place(lines_[end].text);
        if (lines_[end].message != lines_[head].message || place.number != end - head) break;
        text += fmt::format(" {} {}", ordinals[end - head - 1], place.name);
      }
      std::string_view rest = text;
      take_game(rest);
      if (end == head + 1 || (!read_one_line(rest, names_.paired) &&
                              names_.players_meant_by({.text = text}).size() < 2))
        continue;
      lines_[head].text = std::move(text);
      for (size_t place = head + 1; place < end; ++place) lines_[place].text.clear();
    }
  }

  /// Any other players under a table's number are no result, but must not go unseen.
  void join_tables_to_players() {
    for (size_t at = 1; at < lines_.size(); ++at) {
      TalkLine& above = lines_[at - 1];
      const TalkLine& line = lines_[at];
      if (above.report || line.report || line.is_dealt_with || above.message != line.message ||
          line.sender.empty() || !line.titled.empty())
        continue;
      if (is_only_table(above.text) && !names_.players_meant_by(line).empty())
        above.text += " / " + line.text;
    }
  }

  void doubt_unread_lines() {
    join_tables_to_players();
    const std::set<const TalkLine*> carrying_on = lines_that_carry_on();
    const TalkLine* last = nullptr;
    for (TalkLine& line : lines_) {
      if (line.report || (line.is_dealt_with && !line.follows_a_stray) || line.is_row) continue;
      // The lines of one mistyped sheet get one doubt between them.
      const bool follows = last != nullptr && last->message == line.message &&
                           last->place.line + 1 == line.place.line;
      const std::string why = why_in_doubt(line, follows, carrying_on.contains(&line));
      if (follows || !why.empty()) last = &line;
      if (why.empty()) continue;
      line.is_dealt_with = true;
      const bool has_one_meet = !line.meet.empty() && line.earlier_meet.empty();
      reports_.push_back(has_one_meet ? event_.reader->in_event(line.place, line.meet)
                                      : line.place);
      reports_.back().edit_details([&](Report::Details& details) {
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
};

void Talk::resolve(const Event& event, std::deque<Report>& reports) {
  if (!lines_.empty()) Resolver(*this, event, reports).run();
  lines_.clear();
}

}  // namespace kavade
