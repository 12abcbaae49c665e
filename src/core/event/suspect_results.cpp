#include "event/suspect_results.hpp"

#include <fmt/format.h>

#include <climits>

#include "event/completion.hpp"
#include "event/corrections.hpp"
#include "event/doubts.hpp"
#include "event/matcher.hpp"
#include "event/one_line.hpp"
#include "event/pairing_times.hpp"
#include "event/stored_doubts.hpp"
#include "notation/sheets/passed_over.hpp"
#include "text/names.hpp"
#include "text/plain_text.hpp"

namespace kavade {
namespace {

constexpr std::string_view second_word_message =
    translatable("this result gives no round, and may correct the round before");

/// `meet` is empty for all the events.
bool may_be_of(const std::string& meet, const std::string& named) {
  return meet.empty() || named.empty() || named == meet || name_key(named) == name_key(meet);
}

/// Judges the lines of one meet. It matches all the reports on trial, to find each one's table.
class SuspectResults {
 public:
  SuspectResults(const Event& event, const TalkNames& names, std::deque<Report>& reports,
                 std::set<size_t>& withdrawn)
      : event_(event), names_(names), reports_(reports), withdrawn_(withdrawn) {}

  void run(const std::string& meet, const std::vector<TalkLine*>& lines) {
    match_on_trial(meet, lines);
    if (withdraw_rulings(lines)) match_on_trial(meet, lines);
    doubt_lines(lines);
  }

 private:
  using RoundKey = std::pair<const GameInfo*, uint32_t>;

  /// What a line says. It is read once, since it may be compared with every table.
  struct Gist {
    Mentions mentions;
    std::vector<size_t> named;
    bool looks_like_result;
  };

  void match_on_trial(const std::string& meet, const std::vector<TalkLine*>& lines) {
    trial_ = {.settings = event_.settings,
              .entrants = event_.entrants,
              .players = names_.everyone,
              .reader = event_.reader,
              .reports = reports_};
    trial_.reports.insert(trial_.reports.end(), event_.reports.begin(), event_.reports.end());
    for (Report& report : trial_.reports) {
      if (!may_be_of(meet, report.heading->event)) report.state = Report::State::passed_over;
    }
    match_reports(trial_);

    tables_.clear();
    for (size_t table = 0; table < trial_.tables.size(); ++table) {
      for (const ReportId report : trial_.tables[table].reports) tables_[report] = table;
    }
    find_seating_plans(lines);
    days_sent_.clear();
    first_days_.clear();
    for (const TalkLine* line : lines) {
      const std::optional<size_t> table = table_decided_by(*line);
      if (!table || line->sent.latest == 0) continue;
      days_sent_[line->report.value()] = line->sent.earliest;
      if (line->sent.latest < day_of(*table).value_or(INT_MAX)) continue;
      int& first = first_days_.try_emplace(round_of(*table), INT_MAX).first->second;
      first = std::min(first, line->sent.latest);
    }
  }

  /// Names in their order of finishing look just like names in the order of their seats. One table
  /// may well finish in that order, but hardly several in one message, or one that answers a
  /// question.
  void find_seating_plans(const std::vector<TalkLine*>& lines) {
    std::map<uint32_t, std::vector<bool>> in_seat_order;
    std::set<uint32_t> answers;
    const TalkLine* question = nullptr;
    for (const TalkLine* line : lines) {
      if (line->sender.empty()) continue;
      if (mentions_in(line->text).asks) question = line;
      const std::optional<size_t> table = table_decided_by(*line);
      if (!table) continue;
      if (question != nullptr && question->days == line->days &&
          is_soon_after(question->minute, *line))
        answers.insert(line->message);
      const Report& paired = pairing_of(*table);
      in_seat_order[line->message].push_back(
          paired.seats() > 2 &&
          std::ranges::equal(players_in(line->text, trial_.players),
                             std::span(paired.players).first(paired.seats())));
    }
    seating_plans_.clear();
    for (const auto& [message, tables] : in_seat_order) {
      if ((tables.size() > 1 || answers.contains(message)) &&
          std::ranges::all_of(tables, std::identity()))
        seating_plans_.insert(message);
    }
  }

  const Report& pairing_of(size_t table) const { return trial_.pairing(trial_.tables[table]); }

  RoundKey round_of(size_t table) const {
    return {pairing_of(table).heading->game, pairing_of(table).heading->round.number};
  }

  std::optional<int> day_of(size_t table) const {
    const Report& paired = pairing_of(table);
    return paired.is_pairing() && !paired.is_stamped ? RoundDates::day_of(paired) : std::nullopt;
  }

  std::optional<size_t> table_decided_by(const TalkLine& line) const {
    const auto found = tables_.find(line.report.value_or(SIZE_MAX));
    if (found == tables_.end() || !trial_.reports[found->first].is_decided()) return std::nullopt;
    return found->second;
  }

  /// Whether all of the table's results were sent well after its round was under way.
  bool has_only_late_results(size_t table) const {
    const auto first = first_days_.find(round_of(table));
    return first != first_days_.end() &&
           std::ranges::all_of(trial_.tables[table].reports, [&](ReportId id) {
             return !trial_.reports[id].is_decided() ||
                    (days_sent_.contains(id) &&
                     days_sent_.at(id) >= first->second + RoundDates::days_between_meets);
           });
  }

  /// Says why a result's own message puts it in doubt. It is empty if it does not.
  std::string_view why_suspect(const TalkLine& line, size_t table, const TalkLine* unknown) const {
    const auto day = line.sent.earliest != 0 ? day_of(table) : std::nullopt;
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

    if (day && trial_.has_result(trial_.tables[table]) && has_only_late_results(table))
      return translatable(
          "this result was sent six days or more after the first of its round, so it may be of a "
          "later event");
    if (line.disputes_itself) return translatable("a remark in this row may correct its result");
    if (seating_plans_.contains(line.message))
      return translatable(
          "this message has each table's players in the order of their seats, so it may only say "
          "where they sit");
    return stands_under(line, unknown)
               ? translatable("a result stands under words that are not understood")
               : "";
  }

  /// Its message may give it as an example, or as a seating plan.
  static bool stands_under(const TalkLine& line, const TalkLine* unknown) {
    return unknown != nullptr && !line.sender.empty() &&
           unknown->message == (line.text.empty() ? line.first_message : line.message);
  }

  bool is_unknown(const TalkLine& line) const {
    return !line.report && !line.is_dealt_with && line.sender != app_itself &&
           !names_.is_harmless(line);
  }

  /// Whether a line above a sheet says only what the sheet is: its event, table or players.
  bool is_plain_title(const TalkLine& line) const {
    if (line.titled.empty() || line.text.find('?') != std::string::npos) return false;
    const std::string plain = plain_value(line.text);
    std::string_view rest = plain;
    take_round_and_table(rest);
    const auto is_its_event = [&](const EventTable& table) {
      return name_key(trial_.pairing(table).heading->event) == name_key(rest);
    };
    return is_only_players(rest, names_.everyone) ||
           (!trial_.tables.empty() && is_its_event(trial_.tables.back()));
  }

  /// A ruling settles every doubt of its table, so one that is itself in doubt must not count.
  /// Returns whether there were any.
  bool withdraw_rulings(const std::vector<TalkLine*>& lines) {
    std::map<size_t, const TalkLine*> sources;
    for (const TalkLine* line : lines) {
      if (line->report) sources[*line->report] = line;
    }
    const size_t before = withdrawn_.size();
    const TalkLine* unknown = nullptr;
    for (TalkLine* line : lines) {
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
      reports_[id].state = Report::State::passed_over;
      withdrawn_.insert(id);
    }
    return withdrawn_.size() > before;
  }

  bool overrules_another(const TalkLine& line, size_t id,
                         const std::map<size_t, const TalkLine*>& sources) const {
    const Report& ruling = trial_.reports[id];
    bool has_reported = false;
    bool differs_from_a_file = false;
    for (const ReportId other : trial_.tables[tables_.at(id)].reports) {
      const Report& report = trial_.reports[other];
      if (other == id || !report.is_decided() || withdrawn_.contains(other)) continue;
      const bool agrees = ruling.is_decided() && agree(report, ruling);
      const TalkLine* source = sources.contains(other) ? sources.at(other) : nullptr;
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

  void doubt_lines(const std::vector<TalkLine*>& lines) {
    Corrections corrections(trial_, names_, reports_.size());
    for (const TalkLine* line : lines) {
      const std::optional<size_t> table = table_decided_by(*line);
      if (table && line->is_row && line->sent.latest != 0) corrections.expect_row(*line, *table);
    }
    const auto just_reported = tables_reported_in_earlier_texts(lines);
    const TalkLine* above = nullptr;
    TalkLine* unknown = nullptr;
    for (TalkLine* line : lines) {
      if (above == nullptr || above->place.heading->file != line->place.heading->file) {
        corrections.begin_file(*line);
        unknown_of_.clear();
        strays_of_.clear();
      }
      above = line;
      corrections.catch_up_with(*line);
      if (line->report) doubt_report(*line, unknown, corrections);
      if (!is_unknown(*line)) continue;
      if (const auto stray = strays_of_.extract(line->sender))
        line->follows_a_stray = is_soon_after(stray.mapped()->minute, *line);
      if (!is_plain_title(*line)) unknown_of_[line->sender] = unknown = line;
      std::set<size_t> meant = corrections.tables_meant_by(*line);
      if (meant.empty() && just_reported.contains(line)) meant.insert(just_reported.at(line));
      if (meant.empty()) continue;
      const Gist gist{mentions_in(line->text), names_.players_meant_by(*line),
                      has_form_of_result(line->text)};
      if (is_result_of_open_table(gist)) continue;
      for (const size_t table : meant) {
        doubt(table, *line, corrected_result_message);
        // A ruling settles such a line too.
        line->is_dealt_with |= names_only(table, gist);
      }
    }
  }

  /// A sender's first line here may be their next message after a report that is stored. Returns
  /// the table of each such line.
  std::map<const TalkLine*, size_t> tables_reported_in_earlier_texts(
      const std::vector<TalkLine*>& lines) const {
    const std::set<uint32_t>& seen = event_.settings.seen;
    if (seen.empty()) return {};
    std::map<const TalkLine*, size_t> tables;
    std::set<uint32_t> repeated;
    for (const TalkLine* line : lines) {
      if (line->report) repeated.insert(line->sending());
    }
    std::set<std::string_view> senders;
    for (const TalkLine* line : lines) {
      if (line->sender.empty() || (!line->report && !is_unknown(*line)) ||
          !senders.insert(line->sender).second || line->report)
        continue;
      for (int ago = 0; ago <= minutes_to_correct; ++ago) {
        const uint32_t sending = line->sending(ago);
        for (size_t table = 0; table < trial_.tables.size(); ++table) {
          if (seen.contains(hash_of_reporting(sending, pairing_of(table))) &&
              !repeated.contains(sending) && trial_.kept(trial_.tables[table]).is_decided())
            tables.emplace(line, table);
        }
      }
    }
    return tables;
  }

  /// Whether the line would be the result of a table that is still out, if its names were whole. It
  /// then gets a doubt of its own, and the earlier games of its players do not.
  bool is_result_of_open_table(const Gist& gist) const {
    const auto& [mentions, named, looks_like_result] = gist;
    if (!looks_like_result) return false;
    if (mentions.objects || mentions.apologises || named.size() + mentions.tables.size() < 2)
      return false;
    bool fits = false;
    for (size_t table = 0; table < trial_.tables.size(); ++table) {
      if (!names_only(table, gist)) continue;
      if (trial_.kept(trial_.tables[table]).is_decided()) return false;
      fits = true;
    }
    return fits;
  }

  /// Whether the line names no table but this one, and no players but its own.
  bool names_only(size_t table, const Gist& gist) const {
    const Report& paired = pairing_of(table);
    const auto sits_there = [&](size_t player) { return paired.has_player(player); };
    const auto& [mentions, named, looks_like_result] = gist;
    const bool names_all = std::ssize(std::set(named.begin(), named.end())) == paired.seats_named();
    return (names_all || mentions.apologises || !mentions.tables.empty() || !looks_like_result) &&
           std::ranges::all_of(named, sits_there) &&
           (mentions.rounds.empty() || mentions.rounds.contains(paired.heading->round.number)) &&
           std::ranges::all_of(mentions.tables,
                               [&](uint32_t number) { return number == paired.table; });
  }

  /// `unknown` is the last line that was not understood.
  void doubt_report(TalkLine& line, TalkLine* unknown, Corrections& corrections) {
    const std::optional<size_t> table = table_decided_by(line);
    if (table) {
      if (corrections.comes_too_soon(line, reports_[line.report.value()], *table))
        doubt(*table, line, second_word_message);
      doubt_by_time_of_sending(line, *table);
      if (const std::string_view why = why_suspect(line, *table, nullptr); !why.empty()) {
        doubt(*table, line, why);
      } else if (stands_under(line, unknown)) {
        doubt(*table, *unknown, why_suspect(line, *table, unknown));
      }
      doubt_announced_correction(line, *table);
      if (const auto later = corrections.namesake_in_round_in_hand(*table);
          later && contradicts(line, *later))
        doubt(*later, line, corrected_result_message);
      if (reports_[line.report.value()].heading->game == nullptr) {
        for (const size_t other : corrections.tables_of_game_in_hand(line, *table))
          doubt(other, line, corrected_result_message);
      }
      if (const auto said = unknown_of_.find(line.sender);
          said != unknown_of_.end() && is_soon_after(said->second->minute, line) &&
          mentions_in(said->second->text).announces_example)
        doubt(*table, line, translatable("this result may be only an example"));
    }
    if (!line.is_row) corrections.note_report(line, table);
    unknown_of_.erase(line.sender);
    strays_of_.erase(line.sender);
    if (const size_t id = line.report.value(); !line.is_row && !tables_.contains(id) &&
                                               trial_.reports[id].is_live() &&
                                               trial_.reports[id].claim())
      strays_of_[line.sender] = &line;
  }

  /// A result with a table's number and no round passes for a copy if an earlier round had the
  /// same. Returns whether it could as well be of this table, whose result is another.
  bool contradicts(const TalkLine& line, size_t table) const {
    Report report = reports_[line.report.value()];
    if (report.table == 0 || report.heading->round.is_given() || !report.is_decided()) return false;
    for (int seat = 0; seat < max_seats; ++seat) {
      if (report.names[seat] == nullptr) continue;
      const std::optional<size_t> player = names_.everyone.find(*report.names[seat]);
      if (!player || !pairing_of(table).has_player(*player)) return false;
      report.players[seat] = static_cast<uint32_t>(*player);
    }
    return !agree(trial_.kept(trial_.tables[table]), report);
  }

  /// A result with no round fills the next table that is out, even if its sender has just said
  /// "correction" in words that we do not know.
  void doubt_announced_correction(TalkLine& line, size_t table) {
    const size_t id = line.report.value();
    const auto said = unknown_of_.find(line.sender);
    if (line.sender.empty() || said == unknown_of_.end() || reports_[id].heading->round.is_given())
      return;
    const Mentions mentions = mentions_in(said->second->text);
    const uint32_t round = pairing_of(table).heading->round.number;
    if (!mentions.objects &&
        (mentions.rounds.contains(round) || !is_soon_after(said->second->minute, line)))
      return;
    const std::optional<size_t> earlier = earlier_table_of(reports_[id], table);
    if (!earlier) return;
    doubt(table, line, second_word_message);
    if (mentions.objects && trial_.has_result(trial_.tables[*earlier]))
      doubt(*earlier, line, corrected_result_message);
  }

  /// The last table of a round before this table's that has the report's number and players.
  std::optional<size_t> earlier_table_of(const Report& report, size_t table) const {
    for (size_t earlier = table; earlier-- > 0;) {
      const Report& paired = pairing_of(earlier);
      const auto sits_there = [&](const std::string* name) {
        return name == nullptr ||
               paired.has_player(names_.everyone.find(*name).value_or(no_player));
      };
      if (paired.heading->round.number < pairing_of(table).heading->round.number &&
          (report.table == 0 || report.table == paired.table) &&
          std::ranges::all_of(report.names, sits_there))
        return earlier;
    }
    return std::nullopt;
  }

  /// A result with no round goes to a table by its players and number, which may be that of
  /// another round or pairing than was being played when it was sent.
  void doubt_by_time_of_sending(TalkLine& line, size_t table) {
    const Report& report = reports_[line.report.value()];
    if (trial_.settings.pairing_minutes.empty() || trial_.settings.seen.contains(report.typed))
      return;
    if (report.seats_named() < 2 && was_sent_before_pairing_again(trial_, line, pairing_of(table)))
      doubt(table, line, translatable("this result was sent before its round was paired again"));
    if (report.heading->round.is_given()) return;
    if (const auto earlier = earlier_table_of(report, table);
        earlier && was_sent_between(trial_, line, pairing_of(*earlier), pairing_of(table)))
      doubt(table, line,
            translatable("this result gives no round, and was sent before this round was paired"));
    if (const auto later = namesake_in_round_of_sending(trial_, line, table);
        later && trial_.kept(trial_.tables[*later]).is_decided() && contradicts(line, *later))
      doubt(*later, line, corrected_result_message);
  }

  /// `why` is a message that may have the {scores} of the table.
  void doubt(size_t table, TalkLine& line, std::string_view why) {
    // A ruling would settle the doubt unseen, though the line may be of another table.
    // An objection is still noted, for the warning that the ruling stands against it.
    const bool is_ruled = trial_.kept(trial_.tables[table]).is_ruled;
    if (is_ruled) {
      const Mentions mentions = mentions_in(line.text);
      if (line.report || !(mentions.may_dispute() || mentions.has_ordinal)) return;
    }
    line.is_dealt_with |= !is_ruled;
    if (doubted_.emplace(line.message, table).second) add_remark(table, line, why);
  }

  void add_remark(size_t table, const TalkLine& line, std::string_view why) {
    const Report& paired = trial_.pairing(trial_.tables[table]);
    std::vector<Tag> tags = tags_from_table(trial_, paired, paired);
    tags.insert(tags.end(), {{"Event", paired.heading->event},
                             {"Round", paired.heading->typed_round},
                             {"Table", paired.table > 0 ? std::to_string(paired.table) : ""},
                             {std::string(doubt_tag), tag_for(table, line, why)}});
    reports_.push_back(event_.reader->read_tags(tags, line.place));
  }

  std::string tag_for(size_t table, const TalkLine& line, std::string_view why) const {
    const InEnglish english;
    const std::string scores =
        scores_text(trial_, trial_.kept(trial_.tables[table]), pairing_of(table));
    return fmt::format("{}: {}", name_of(Code::stray_text),
                       quoting(tr(why, {{"scores", scores}}),
                               line.disputes_itself ? line.ending : line.text + line.ending));
  }

  const Event& event_;
  const TalkNames& names_;
  std::deque<Report>& reports_;
  std::set<size_t>& withdrawn_;
  Event trial_;
  std::map<size_t, size_t> tables_;                    ///< By report.
  std::map<size_t, int> days_sent_;                    ///< By report.
  std::map<RoundKey, int> first_days_;                 ///< When each round's first result was sent.
  std::map<std::string, const TalkLine*> unknown_of_;  ///< Each sender's, since their last report.
  std::map<std::string, const TalkLine*>
      strays_of_;                     ///< Each sender's last report, if it has no table.
  std::set<uint32_t> seating_plans_;  ///< The messages that may be no results at all.
  std::set<std::pair<uint32_t, size_t>> doubted_;  ///< By message and table.
};

}  // namespace

std::set<size_t> doubt_suspect_results(std::span<TalkLine> lines, const TalkNames& names,
                                       std::set<std::string> meets, const Event& event,
                                       std::deque<Report>& reports) {
  std::set<size_t> withdrawn;
  const auto is_talk = [](const TalkLine& line) {
    return !line.text.empty() || !line.sender.empty() || line.sent.latest != 0 ||
           line.disputes_itself;
  };
  // A single message is copied without its stamp, and may answer a stored report.
  const auto may_raise_doubt = [&](const TalkLine& line) {
    return line.report.has_value() || !line.sender.empty() || !event.reports.empty();
  };
  if (std::ranges::none_of(lines, is_talk) || std::ranges::none_of(lines, may_raise_doubt))
    return withdrawn;
  if (meets.empty()) meets.emplace();
  // A line that may be of two meets is judged afresh in each.
  std::map<TalkLine*, bool> shared;
  for (TalkLine& line : lines) {
    if (!line.earlier_meet.empty() && !line.is_dealt_with) shared[&line] = false;
  }
  for (const std::string& meet : meets) {
    std::vector<TalkLine*> own;
    for (TalkLine& line : lines) {
      if (may_be_of(meet, line.meet) || line.earlier_meet == meet) own.push_back(&line);
    }
    SuspectResults(event, names, reports, withdrawn).run(meet, own);
    for (auto& [line, is_dealt_with] : shared)
      is_dealt_with |= std::exchange(line->is_dealt_with, false);
  }
  for (const auto& [line, is_dealt_with] : shared) line->is_dealt_with = is_dealt_with;
  return withdrawn;
}

}  // namespace kavade
