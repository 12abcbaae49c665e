// The changes to an event's rounds, tables and reports.

#include <fmt/format.h>

#include "event/assemble.hpp"
#include "event/changes.hpp"
#include "event/completion.hpp"
#include "event/files.hpp"
#include "event/matcher.hpp"
#include "event/pairing/next_round.hpp"
#include "event/results.hpp"
#include "event/stored_doubts.hpp"
#include "event/talk_line.hpp"
#include "notation/kgn/kgn_writer.hpp"
#include "text/names.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

Refusal cannot(std::string why) { return {Code::bad_field, std::move(why)}; }
Refusal table_is_gone() { return cannot(tr("this table is no longer there")); }
Refusal report_is_gone() { return cannot(tr("this sheet has been dealt with already")); }

std::optional<ReportId> find_report(const Event& event, const std::string& key) {
  const auto found = std::ranges::find(event.reports, key,
                                       [](const Report& report) { return report.details().key; });
  return found == event.reports.end()
             ? std::nullopt
             : std::optional(static_cast<ReportId>(found - event.reports.begin()));
}

const EventTable* table_with(const Event& event, ReportId report) {
  const auto found = std::ranges::find_if(event.tables, [&](const EventTable& table) {
    return std::ranges::count(table.reports, report) > 0;
  });
  return found == event.tables.end() ? nullptr : &*found;
}

/// Returns the event without some reports, and with some more.
Event replacing(Event event, const std::vector<ReportId>& old, std::vector<Report> more = {}) {
  std::set<std::string> keys;
  for (const ReportId id : old) keys.insert(event.reports[id].details().key);
  std::erase_if(event.reports,
                [&](const Report& report) { return keys.contains(report.details().key); });
  std::ranges::move(more, std::back_inserter(event.reports));
  return ready_to_store(std::move(event));
}

Record record_of(const Report& report) {
  Record record;
  ReportReader::visit(report,
                      [&](const ParsedGame& parsed) { record = parsed.reading.record.copy(); });
  return record;
}

std::vector<Tag> name_tags(std::span<const std::string> names) {
  std::vector<Tag> tags(names.size());
  for (int seat = 0; seat < std::ssize(names); ++seat)
    tags[seat] = {std::string(name_of(player_tag(seat))), names[seat]};
  return tags;
}

/// A table's pairing, with nothing that has been reported of it.
Report blank_of(const Event& event, const Report& pairing, std::optional<Result> result = {},
                std::vector<Tag> more = {}) {
  const Record record{pairing.heading->start, {}, result};
  return as_own_of(event, pairing, event.reader->read_stored(kgn_text(record), "", ""),
                   std::move(more));
}

std::set<uint32_t> numbers_in_round(const Event& event, uint32_t round) {
  std::set<uint32_t> numbers;
  for (const EventTable& table : event.tables) {
    if (event.pairing(table).heading->round.number == round)
      numbers.insert(event.pairing(table).table);
  }
  return numbers;
}

uint32_t next_number(const Event& event, uint32_t round) {
  const std::set<uint32_t> taken = numbers_in_round(event, round);
  return taken.empty() ? 1 : *taken.rbegin() + 1;
}

/// A table that is removed and added again keeps its number, which is on its printed sheet.
uint32_t lowest_free_number(const Event& event, uint32_t round) {
  const std::set<uint32_t> taken = numbers_in_round(event, round);
  uint32_t number = 1;
  while (taken.contains(number)) ++number;
  return number;
}

Result result_for(std::span<const uint64_t> places) {
  Result result{static_cast<int>(places.size())};
  for (size_t seat = 0; seat < places.size(); ++seat) {
    for (size_t rival = 0; rival < places.size(); ++rival) {
      if (rival == seat || places[seat] == 0) continue;
      if (places[rival] == 0 || places[seat] < places[rival]) result.half_points[seat] += 2;
      if (places[seat] == places[rival]) ++result.half_points[seat];
    }
  }
  return result;
}

/// What a record says of who came, in its Absent and Termination tags. A Ruling or an Appeal may
/// have to change these. The old values are then kept, as in AbsentBeforeRuling, so that it can be
/// taken back.
struct Attendance {
  /// As it was before the decision that has this tag.
  static Attendance before(std::string_view decision, const Record& record) {
    const auto old = [&](std::string_view name, std::string_view now) {
      const std::string_view kept = record.tag(keeper_of(name, decision));
      return std::string(kept.empty() ? now : kept == no_value ? "" : kept);
    };
    return {old(name_of(TagId::absent), record.tag(name_of(TagId::absent))),
            old(termination_tag, record.termination)};
  }

  /// The tags that make the decision, or with an empty `text` take it back, and leave `now`.
  std::vector<Tag> tags_for(std::string_view decision, const std::string& text,
                            const Attendance& now) const {
    std::vector<Tag> tags{{std::string(decision), text}};
    const auto change = [&](std::string_view name, const std::string& from, const std::string& to) {
      tags.push_back({std::string(name), to});
      tags.push_back({keeper_of(name, decision), from == to ? "" : from.empty() ? no_value : from});
    };
    change(name_of(TagId::absent), absent, now.absent);
    change(termination_tag, termination, now.termination);
    return tags;
  }

  static std::string keeper_of(std::string_view name, std::string_view decision) {
    return fmt::format("{}Before{}", name, decision);
  }

  static constexpr std::string_view termination_tag = "Termination";
  static constexpr const char* no_value = "-";

  std::string absent;
  std::string termination;
};

Checked<Report> without_last_decision(const Event& event, const Report& report) {
  const Record record = record_of(report);
  for (const std::string_view tag : {"Appeal", "Ruling"}) {
    if (record.tag(tag).empty()) continue;
    const Attendance old = Attendance::before(tag, record);
    return event.reader->with_tags(report, old.tags_for(tag, "", old));
  }
  if (report.has_error || report.length > 0)
    return cannot(tr("this result comes from the game's moves; enter a ruling to overrule it"));
  return blank_of(event, report);
}

Checked<Report> with_decision(const Event& event, const Report& report, const Decision& decision,
                              bool is_in_doubt) {
  using Kind = Decision::Kind;
  if (decision.kind == Kind::clear) return without_last_decision(event, report);
  const std::vector<uint64_t>& places = decision.places;
  if (!report.heading->start || std::ssize(places) != report.seats())
    return cannot(tr("give a place for each seat of the table"));
  const Result result = result_for(places);
  std::vector<std::string> absent;
  for (size_t seat = 0; seat < places.size(); ++seat) {
    if (places[seat] == 0) absent.push_back(std::to_string(seat + 1));
  }
  if (decision.kind == Kind::result && !is_in_doubt && !report.is_ruled && !report.has_error &&
      report.length == 0) {
    const bool was_played = places.size() - absent.size() > 1;
    // At two seats, the Termination says all.
    return blank_of(event, report, result,
                    {{"Termination", std::string(name_of(was_played ? Termination::unrecorded
                                                                    : Termination::no_show))},
                     {"Absent", places.size() > 2 ? join(absent, ", ") : ""}});
  }
  const Record before = record_of(report);
  const bool is_appeal =
      !report.details().appeal.empty() || (decision.kind == Kind::appeal && report.is_ruled);
  const std::string tag = is_appeal ? "Appeal" : "Ruling";
  const Attendance old = Attendance::before(tag, before);
  const bool all_came_after_all =
      absent.empty() &&
      parse_termination(old.termination, report.length > 0) == Termination::no_show;
  const Attendance now{join(absent, ", "), all_came_after_all
                                               ? std::string(name_of(Termination::adjudication))
                                               : old.termination};
  const std::string reason = trim(decision.reason).empty() ? std::string(entered_reason)
                                                           : printable(trim(decision.reason));
  return event.reader->with_tags(event.reader->with_tags(report, doubt_tags(report, {})),
                                 old.tags_for(tag, result.text() + " " + reason, now));
}

/// A doubt that the report would raise again is settled by a ruling for its result.
Report confirmed(const Event& event, const Report& pairing, const Report& report,
                 std::vector<Tag> tags = {}) {
  std::ranges::move(doubt_tags(report, {}), std::back_inserter(tags));
  Report own = as_own_of(event, pairing, report, tags);
  if (!own.is_decided() || own.is_ruled || own.details().doubts.empty()) return own;
  return event.reader->with_tags(
      own, {{"Ruling", fmt::format("{} {}", own.result.text(), confirmed_reason)}});
}

}  // namespace

const EventTable* find_table(const Event& event, const std::string& table) {
  const auto report = find_report(event, table);
  return report ? table_with(event, *report) : nullptr;
}

Event renamed(Event event, const std::string& name) {
  for (Report& report : event.reports) {
    if (!name.empty() && name_key(report.heading->event) == name_key(event.name) &&
        report.is_live())
      report = event.reader->with_tags(report, {{"Event", name}});
  }
  if (!name.empty()) event.name = name;
  return ready_to_store(std::move(event));
}

Event redated(Event event, const std::string& date) {
  for (const EventTable& table : event.tables) {
    for (const ReportId id : table.reports)
      event.reports[id] = event.reader->with_tags(event.reports[id], {{"Date", date}});
  }
  return ready_to_store(std::move(event));
}

Event add_round(Event event, std::span<const Record> games) {
  for (const Record& game : games)
    event.reports.push_back(event.reader->read_stored(kgn_text(game), "", ""));
  if (event.name.empty()) event.name = games.front().tag(TagId::event);
  return ready_to_store(std::move(event));
}

Checked<Event> take_back_round(Event event) {
  const uint32_t round = event.last_round();
  if (first_round_not_begun(event) != round)
    return cannot(tr("this round has begun, so its pairing stays"));
  std::vector<ReportId> old;
  for (const EventTable& table : event.tables) {
    if (event.pairing(table).heading->round.number == round)
      old.insert(old.end(), table.reports.begin(), table.reports.end());
  }
  return replacing(std::move(event), old);
}

Checked<Event> add_table(Event event, std::span<const std::string> names) {
  const uint32_t round = event.last_round();
  for (const std::string& name : names) {
    auto present = set_absence(std::move(event), name, round, false);
    if (!present) return present;
    event = std::move(*present);
  }
  const Division* division = event.division_of(event.settings.game);
  const auto start = division != nullptr ? usual_start(event, *division) : nullptr;
  if (round == 0 || !start || names.empty() || std::ssize(names) > start->seats())
    return cannot(tr("those players do not fill a table"));
  Pairing::Table seats{{}, lowest_free_number(event, round)};
  for (const std::string& name : names) seats.players.push_back(event.players.find(name).value());
  std::vector<ReportId> byes;
  uint32_t full_table = 0;
  const std::string* date = nullptr;
  for (const EventTable& table : event.tables) {
    const Report& paired = event.pairing(table);
    if (paired.heading->round.number == round)
      std::tie(full_table, date) = std::tie(paired.heading->full_table, paired.date);
    const auto seated = std::ranges::find_first_of(seats.players, paired.players);
    if (paired.heading->round.number != round || seated == seats.players.end()) continue;
    if (paired.kind != PlayedGame::Kind::bye || !can_swap_at(event, table))
      return cannot(tr("{name} has a game in this round already",
                       {{"name", in_quotes(event.players.name(*seated))}}));
    byes.insert(byes.end(), table.reports.begin(), table.reports.end());
    seats.number = paired.table;
  }
  Record game = blank_game(event, division->system.value_or(System::swiss), round, seats, start);
  if (date != nullptr) game.set_tag(TagId::date, *date);
  if (full_table > 0) game.set_tag("Seats", std::to_string(full_table));
  const Report blank = event.reader->read_stored(kgn_text(game), "", "");
  return replacing(std::move(event), byes, {blank});
}

Checked<Event> remove_table(Event event, const std::string& table) {
  const EventTable* found = find_table(event, table);
  if (found == nullptr) return table_is_gone();
  const Report paired = event.pairing(*found);
  const std::vector<ReportId> old = found->reports;
  event = replacing(std::move(event), old);
  // Whoever does not get their bye was not there.
  if (paired.kind != PlayedGame::Kind::bye || paired.heading->round.number == 0) return event;
  const std::string name = event.players.name(std::ranges::min(paired.players));
  return set_absence(std::move(event), name, paired.heading->round.number, true);
}

bool can_swap_at(const Event& event, const EventTable& table) {
  const Report& kept = event.kept(table);
  return event.is_blank(table) || (kept.kind == PlayedGame::Kind::bye && !kept.is_ruled);
}

Checked<Event> swap_players(Event event, uint64_t round, const std::string& one,
                            const std::string& other) {
  size_t seats_changed = 0;
  for (const EventTable& table : event.tables) {
    Report& paired = event.reports[table.reports.front()];
    if (paired.heading->round.number != round || !can_swap_at(event, table)) continue;
    std::vector<std::string> names = event.names_in(paired);
    const size_t before = seats_changed;
    for (std::string& name : names) {
      seats_changed += name == one || name == other ? 1 : 0;
      name = name == one ? other : name == other ? one : name;
    }
    if (seats_changed > before) paired = event.reader->with_tags(paired, name_tags(names));
  }
  if (seats_changed != 2) return cannot(tr("one of these games has begun meanwhile"));
  return ready_to_store(std::move(event));
}

Checked<Event> decide(Event event, const std::string& table, const Decision& decision) {
  const EventTable* found = find_table(event, table);
  if (found == nullptr) return table_is_gone();
  Report& report = event.reports[event.standing(*found)];
  const bool has_other_sheet = found->is_in_doubt || found->reports.size() > 1;
  auto decided = with_decision(event, report, decision, has_other_sheet);
  if (!decided) return decided.refusal();
  report = std::move(*decided);
  return ready_to_store(std::move(event));
}

Checked<Event> record_play(Event event, const std::string& report, const std::string& text) {
  const auto id = find_report(event, report);
  if (!id) return table_is_gone();
  Report& old = event.reports[*id];
  old =
      event.reader->with_tags(event.reader->read_stored(text, report, ""),
                              {{"Ruling", old.details().ruling}, {"Appeal", old.details().appeal}});
  return ready_to_store(std::move(event));
}

Event bring_in(Event event, std::deque<Report> reports, Arrivals& arrivals) {
  const std::set<uint32_t> seen_elsewhere = std::move(event.settings.seen_elsewhere);
  // Matching may read a report again, and its doubts are then stored.
  const InEnglish english;
  std::set<uint32_t>& seen = event.settings.seen;
  std::erase_if(reports, [](const Report& report) {
    return report.state == Report::State::blank && !report.names_its_table();
  });
  // "Table 2 0-1" may be sent again in the same words for a later round, or for a replay.
  const auto replays = std::ranges::count_if(event.tables, &EventTable::is_replay);
  for (Report& report : reports) {
    if (report.is_live() && !report.is_stamped && !report.names_its_table())
      report.typed += replays + (report.heading->round.is_given() ? 0 : event.last_round());
  }
  // So may "Sorry, other way round", when it is pasted alone after another result.
  const auto is_talk = [](const Report& report) {
    return report.is_remark || report.state == Report::State::passed_over;
  };
  if (std::ranges::all_of(reports, is_talk)) {
    const auto results = std::ranges::count_if(
        event.tables, [&](const EventTable& table) { return event.kept(table).is_decided(); });
    for (Report& report : reports) report.typed += report.is_stamped ? 0 : results;
  }
  arrivals.known =
      std::erase_if(reports, [&](const Report& report) { return seen.contains(report.typed); });
  arrivals.of_other_events = reports.size();
  std::erase_if(reports,
                [&](const Report& report) { return event.is_foreign(report.heading->game); });
  // One chat may serve two events of a day, which have the same first pairings. So a message that
  // could give a table its result is seen under a second hash too.
  // One that was copied without its stamp has the event's day in its place.
  const std::string* date = event.tables.empty() ? nullptr : event.pairing(event.tables[0]).date;
  const auto day = static_cast<uint32_t>(date != nullptr ? fingerprint(*date) : 0);
  const auto counted_hash = [&](const Report& report) {
    return ~report.typed ^ (report.is_stamped ? 0 : day);
  };
  const auto is_message = [&](const Report& report) {
    return (report.is_stamped && !is_talk(report)) ||
           (day != 0 && report.length == 0 && report.is_decided() && report.details().key.empty());
  };
  std::map<uint32_t, uint32_t> sendings;  // By `typed`, which outlasts a report's rereading.
  std::set<uint32_t> named_results;
  for (Report& report : reports) {
    if (report.is_stamped && report.is_decided() && report.seats_named() > 1)
      named_results.insert(report.typed);
    if (report.sending != 0) sendings[report.typed] = report.sending;
    if (!is_message(report) || !seen_elsewhere.contains(counted_hash(report))) continue;
    std::vector<Report::Finding> doubts = report.details().doubts;
    const std::string message = tr("this message also fits a table in another event");
    const std::string& words = report.details().sent_words;
    doubts.push_back({Code::stray_text, words.empty() ? message : quoting(message, words), {}});
    report = event.reader->with_tags(report, doubt_tags(report, doubts));
  }
  std::ranges::move(reports, std::back_inserter(event.reports));
  event = assembled(std::move(event));
  const auto is_in_doubt = [&](const EventTable& table) {
    return table.is_in_doubt || (event.kept(table).is_faulty && !event.has_result(table));
  };
  const auto count = [&](ReportId id, size_t& total) {
    if (!event.reports[id].details().key.empty()) return;
    seen.insert(event.reports[id].typed);
    arrivals.of_other_events -= std::min<size_t>(arrivals.of_other_events, 1);
    ++total;
  };
  for (const EventTable& table : event.tables) {
    for (const ReportId id : table.reports) {
      const Report& report = event.reports[id];
      if (is_message(report) && report.is_decided() && report.heading->game == event.settings.game)
        seen.insert(counted_hash(report));
      if (named_results.contains(report.typed)) seen.insert(hash_of_named_result(report.typed));
      if (sendings.contains(report.typed))
        seen.insert(hash_of_reporting(sendings.at(report.typed), event.pairing(table)));
      const bool is_overruled =
          event.kept(table).is_ruled && (report.is_remark || !agree(event.kept(table), report));
      count(id, is_in_doubt(table) ? arrivals.in_doubt
                : id == table.kept ? arrivals.placed
                : is_overruled     ? arrivals.overruled
                                   : arrivals.known);
    }
  }
  for (const Stray& stray : event.strays) {
    const Report& report = event.reports[stray.report];
    if (stray.cause == Stray::Cause::several_tables && is_message(report))
      seen.insert(counted_hash(report));
    count(stray.report,
          report.state == Report::State::struck_out ? arrivals.known : arrivals.in_doubt);
  }
  return ready_to_store(std::move(event));
}

Checked<Event> accept_report(Event event, const std::string& report) {
  const auto id = find_report(event, report);
  if (!id) return report_is_gone();
  const Report& chosen = event.reports[*id];
  const EventTable* table = table_with(event, *id);
  if (table == nullptr) {
    if (!chosen.names_its_table() || !chosen.heading->start)
      return cannot(tr("this sheet does not say who played"));
    const uint32_t round = std::min(chosen.heading->round.number - 1, event.last_round() - 1) + 1;
    const Report own = confirmed(
        event, chosen, chosen,
        {{"Round", round > 0 ? std::to_string(round) : ""},
         {"Table", std::to_string(next_number(event, round))},
         {"System", std::string(name_of(event.settings.system.value_or(System::swiss)))}});
    return replacing(std::move(event), {*id}, {own});
  }
  const std::vector<ReportId> old = table->reports;
  if (!table->twin || chosen.heading->round.is_given()) {
    const Report own = confirmed(event, event.pairing(*table), chosen);
    return replacing(std::move(event), old, {own});
  }
  // They are two games after all, which numbers then tell apart.
  const uint32_t number = next_number(event, 0);
  Report& twin = event.reports[*table->twin];
  if (twin.table == 0) twin = event.reader->with_tags(twin, {{"Table", std::to_string(number)}});
  const Report own = confirmed(event, chosen, chosen, {{"Table", std::to_string(number + 1)}});
  return replacing(std::move(event), old, {own});
}

Checked<Event> set_aside(Event event, const std::string& report) {
  const auto id = find_report(event, report);
  if (!id) return report_is_gone();
  const EventTable* table = table_with(event, *id);
  std::vector<Report> blank;
  if (table != nullptr && table->reports.front() == *id && is_own_of_table(event.pairing(*table)) &&
      event.pairing(*table).is_pairing())
    blank.push_back(blank_of(event, event.pairing(*table)));
  return replacing(std::move(event), {*id}, blank);
}

Checked<Event> place_report(Event event, const std::string& report, const std::string& table,
                            std::span<const std::string> names) {
  const auto id = find_report(event, report);
  const EventTable* found = find_table(event, table);
  if (!id || found == nullptr) return id ? table_is_gone() : report_is_gone();
  const Report& paired = event.pairing(*found);
  Report chosen = event.reports[*id];
  std::vector<Tag> tags = name_tags(names);
  // A line's names are in the order of its words, so its scores move to the table's seats.
  if (chosen.is_unseated) {
    for (size_t seat = 0; seat < std::min(names.size(), chosen.players.size()); ++seat)
      chosen.players[seat] = static_cast<uint32_t>(event.players.find_or_add(names[seat]));
    chosen = seated(event, paired, chosen);
    if (!chosen.is_unseated) tags.clear();
  }
  const Report own = confirmed(event, paired, chosen, std::move(tags));
  Report placed = own;
  placed.edit_details([&](Report::Details& details) { details.key = report; });
  // At a table that has a report already, it replaces nothing unasked.
  const bool fills_it = event.is_blank(*found);
  const std::vector<ReportId> old =
      fills_it ? std::vector{*id, found->reports.front()} : std::vector{*id};
  return replacing(std::move(event), old, {fills_it ? own : placed});
}

}  // namespace kavade
