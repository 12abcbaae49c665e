#include "event/assemble.hpp"

#include <fmt/format.h>

#include "event/doubts.hpp"
#include "event/matcher.hpp"
#include "record/date.hpp"
#include "text/names.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

/// Finds the tables of several events that a report could be of, by its players or its number.
class TablesOfEvents {
 public:
  struct Found {
    Event* event;
    size_t table;
  };

  TablesOfEvents(std::map<std::string, Event>& events, const PlayerIndex& listed)
      : listed_(listed) {
    for (auto& [key, event] : events) {
      for (size_t table = 0; table < event.tables.size(); ++table) {
        const Report& paired = event.pairing(event.tables[table]);
        if (!paired.heading->round.is_given() && !event.is_blank(event.tables[table])) continue;
        tables_.emplace(players_key(paired), Found{&event, table});
        if (!paired.is_pairing()) continue;
        tables_.emplace(split_mix(1, paired.table), Found{&event, table});
        for (const std::string* name : paired.names) {
          if (name != nullptr && !event.has_result(event.tables[table]))
            awaited_[{paired.heading->game, key_of(*name)}].insert(&event);
        }
      }
    }
  }

  /// Those that are still out, or if there are none and `only_out` is false, the others.
  /// With `only`, they are that event's.
  std::vector<Found> fitting(const Report& report, bool only_out,
                             const Event* only = nullptr) const {
    std::vector<Found> out;
    std::vector<Found> decided;
    const uint64_t key =
        report.seats_named() > 0 ? players_key(report) : split_mix(1, report.table);
    for (auto [each, end] = tables_.equal_range(key); each != end; ++each) {
      const auto [event, table] = each->second;
      const Report::Heading& paired = *event->pairing(event->tables[table]).heading;
      const Report::Heading& own = *report.heading;
      if ((only != nullptr && event != only) || (own.game != nullptr && own.game != paired.game) ||
          (own.round.number > 0 && own.round.number != paired.round.number))
        continue;
      if (!event->has_result(event->tables[table])) {
        out.push_back(each->second);
      } else if (!are_weeks_apart(report, event->kept(event->tables[table]))) {
        decided.push_back(each->second);
      }
    }
    return out.empty() && !only_out ? decided : out;
  }

  /// The events that still wait for a game of one of the report's players.
  std::set<Event*> awaiting(const Report& report) const {
    std::set<Event*> events;
    for (const std::string* name : report.names) {
      const auto found =
          name != nullptr ? awaited_.find({report.heading->game, key_of(*name)}) : awaited_.end();
      if (found != awaited_.end()) events.insert(found->second.begin(), found->second.end());
    }
    return events;
  }

 private:
  /// The same players with the same result, so long after, have played another game.
  static bool are_weeks_apart(const Report& one, const Report& other) {
    constexpr int two_weeks = 14;
    if (one.date == nullptr || other.date == nullptr) return false;
    const auto [first, second] = std::pair(day_number(*one.date), day_number(*other.date));
    return first && second && std::abs(*first - *second) >= two_weeks;
  }

  uint64_t key_of(const std::string& name) const {
    return split_mix(0, fingerprint(name_key(listed_.spelling_of(name))));
  }
  uint64_t players_key(const Report& report) const {
    uint64_t key = 0;
    for (const std::string* name : report.names) {
      if (name != nullptr) key += key_of(*name);
    }
    return key;
  }

  const PlayerIndex& listed_;
  std::multimap<uint64_t, Found> tables_;
  std::map<std::pair<const GameInfo*, uint64_t>, std::set<Event*>> awaited_;
};

/// A result that fits a table which is still out in another event may have a slip in its Event.
void doubt_reports_of_other_events(std::map<std::string, Event>& events,
                                   const PlayerIndex& listed) {
  const auto is_complete = [](const auto& named) { return named.second.has_every_result(); };
  if (std::ranges::all_of(events, is_complete)) return;
  const TablesOfEvents tables(events, listed);
  std::vector<std::pair<TablesOfEvents::Found, Report>> slips;
  for (auto& named : events) {
    const Event& event = named.second;
    const auto check = [&](const Report& report) {
      if (!report.is_live() || report.state == Report::State::blank) return;
      for (const auto& found : tables.fitting(report, true)) {
        if (found.event != &event) slips.emplace_back(found, report);
      }
    };
    for (const Stray& stray : event.strays) check(event.reports[stray.report]);
    for (const EventTable& table : event.tables) {
      // A game that its own event paired is no slip.
      const Report& paired = event.pairing(table);
      if (paired.state != Report::State::blank &&
          !(paired.is_pairing() && event.tables.size() > 1) && !is_own_of_table(paired))
        check(event.kept(table));
    }
  }
  for (auto& [found, report] : slips) {
    Event& event = *found.event;
    for (int seat = 0; seat < max_seats; ++seat) {
      if (report.names[seat] != nullptr)
        report.players[seat] =
            static_cast<uint32_t>(event.players.find_or_add(*report.names[seat]));
    }
    event.strays.push_back(
        {static_cast<ReportId>(event.reports.size()), Stray::Cause::other_event, found.table});
    event.reports.push_back(std::move(report));
  }
}

void match_afresh(Event& event) {
  event.tables.clear();
  event.strays.clear();
  match_reports(event);
}

}  // namespace

Event assembled(Event event) {
  event.players = event.entrants ? PlayerIndex(*event.entrants) : PlayerIndex();
  event.divisions.clear();
  event.doubts.clear();
  // A report that names another event never fills a table of this one.
  const auto foreign =
      std::stable_partition(event.reports.begin(), event.reports.end(), [&](const Report& report) {
        return report.heading->event.empty() || report.heading->event == event.name ||
               name_key(report.heading->event) == name_key(event.name);
      });
  std::map<std::string, Event> events;
  Event& others = events["other"] = {
      .players = event.players, .reader = event.reader, .reports = {foreign, event.reports.end()}};
  event.reports.erase(foreign, event.reports.end());
  match_afresh(event);
  if (!others.reports.empty()) {
    match_afresh(others);
    const PlayerIndex listed = event.players;
    Event& own = events[""] = std::move(event);
    doubt_reports_of_other_events(events, listed);
    event = std::move(own);
  }
  find_doubts(event);
  return event;
}

Assembler::Assembler(Event blank) : blank_(std::move(blank)) {
  if (blank_.entrants) blank_.players = PlayerIndex(*blank_.entrants);
}

Event& Assembler::event_named(const std::string& name) {
  Event& event = events_.try_emplace(name_key(name), blank_).first->second;
  // The least spelling is taken, so that the order of the files does not choose it.
  if (event.name.empty() || name < event.name) event.name = name;
  return event;
}

void Assembler::add(const ParsedGame& parsed, bool keeps_text) {
  for (const Finding& finding : parsed.reading.findings) {
    if (Talk::judges(parsed, finding)) continue;
    if (auto report = blank_.reader->passed_over(parsed, finding))
      reports_.push_back(std::move(*report));
  }
  std::optional<size_t> index;
  if (parsed.is_game()) {
    Report report = blank_.reader->read(parsed, keeps_text);
    if (keeps_text || !report.is_of_match || !count_game_of_match(report, parsed.reading.record)) {
      index = reports_.size();
      reports_.push_back(std::move(report));
    }
  }
  talk_.add(parsed, *blank_.reader, index);
}

/// Whether one of a competition's numbers stood for another name or program in an earlier game.
bool Assembler::has_other_entrants(const Record& record, uint64_t match) {
  if (record.tag("MatchEntrants").empty()) return false;
  const auto numbers = split_words(record.tag("MatchSeats"));
  const auto redone = split_words(record.tag("MatchRedone"));
  bool differs = false;
  for (int seat = 0; seat < std::min<int>(max_seats, std::ssize(numbers)); ++seat) {
    const uint64_t entrant = split_mix(fingerprint(name_key(record.tag(player_tag(seat)))),
                                       std::ranges::count(redone, numbers[seat]));
    differs |=
        entrants_of_matches_.try_emplace(split_mix(match, fingerprint(numbers[seat])), entrant)
            .first->second != entrant;
  }
  return differs;
}

/// Returns false if the game needs a table of its own, since there is more to say of it.
bool Assembler::count_game_of_match(const Report& report, const Record& record) {
  if (!report.is_decided()) return false;
  Event& event = event_named(report.heading->event);
  const uint64_t number = number_in_tag(record.tag(TagId::round));
  const uint64_t match =
      fingerprint(fmt::format("{} {}", record.tag("MatchKey"), record.tag("MatchSeed")));
  auto& block = games_of_matches_[split_mix(match, number / 256)];
  const auto play =
      static_cast<uint32_t>(split_mix(report.moves, fingerprint(report.result.text()))) | 1U;
  const auto leave_out = [&](const std::string& why) {
    Report& left_out = event.reports.emplace_back(report);
    left_out.state = Report::State::passed_over;
    left_out.edit_details([&](Report::Details& details) { details.why = why; });
    return true;
  };
  uint32_t& earlier = block[number % 256];
  if (earlier == play) return true;
  if (earlier != 0) {
    return leave_out(
        tr("this game of a match, and perhaps more from here on, came earlier with other play, "
           "and only the first counts"));
  }
  earlier = play;
  if (has_other_entrants(record, match)) {
    return leave_out(
        tr("this game of a match, and perhaps more from here on, was played from another roster "
           "than an earlier one, or only one of them came after a resubmission"));
  }
  if (report.stored_details || !report.names_its_table()) return false;
  PlayedGame played{
      .players = {}, .result = report.result, .kind = report.kind, .absent = report.absent};
  for (int seat = 0; seat < report.seats(); ++seat) {
    if (report.names[seat] == nullptr ||
        (event.entrants &&
         !event.is_listed(event.players.find(*report.names[seat]).value_or(SIZE_MAX))))
      return false;
    played.players[seat] = event.players.find_or_add(*report.names[seat]);
  }
  if (std::ranges::count(played.players, played.players[0]) == report.seats()) return false;
  auto division = std::ranges::find(event.divisions, report.heading->game, &Division::game);
  if (division == event.divisions.end())
    division = event.divisions.insert(division, {report.heading->game});
  division->matches.add_to_totals(played);
  return true;
}

std::deque<Report> Assembler::take_reports() {
  // Where several games are paired, a report with no game may be of any of them.
  std::set<const GameInfo*> paired;
  for (const Report& report : reports_) {
    if (report.is_pairing()) paired.insert(report.heading->game);
  }
  const bool pairs_given_game = paired.erase(blank_.settings.game) > 0;
  if (blank_.settings.game != nullptr && !paired.empty()) {
    blank_.settings.game = nullptr;
    for (Report& report : reports_) {
      if (pairs_given_game && report.has_default_game)
        report = blank_.reader->with_tags(report, {{"Game", ""}, {"Rules", ""}});
    }
  }
  talk_.resolve(blank_, reports_);
  return std::exchange(reports_, {});
}

/// A report that names no event belongs to the one whose table it fits. Text that was passed over
/// belongs to the event of its date, or else to those of its file.
void Assembler::add_unnamed(std::deque<Report> reports) {
  if (events_.size() < 2) {
    std::deque<Report>& own =
        events_.empty() ? event_named("").reports : events_.begin()->second.reports;
    if (own.empty()) return own.swap(reports);
    std::ranges::move(reports, std::back_inserter(own));
    return;
  }
  std::map<std::string, std::set<Event*>> events_of_files;
  for (auto& [key, event] : events_) {
    match_afresh(event);
    for (const Report& report : event.reports) events_of_files[report.heading->file].insert(&event);
  }
  const auto folder_of = [](const std::string& file) {
    return file.substr(0, file.rfind('/') + 1);
  };
  std::map<std::string, std::set<Event*>> events_of_folders;
  for (const auto& [file, events] : events_of_files)
    events_of_folders[folder_of(file)].insert(events.begin(), events.end());
  const TablesOfEvents tables(events_, blank_.players);
  std::stable_partition(reports.begin(), reports.end(), std::mem_fn(&Report::is_live));
  for (Report& report : reports) {
    std::set<Event*> events;
    // Meets of one club have the same tables again, and only the folder tells them apart.
    const std::set<Event*>& near = events_of_folders[folder_of(report.heading->file)];
    if (near.size() == 1 && !tables.fitting(report, false, *near.begin()).empty()) {
      events = near;
    } else {
      for (const auto& found : tables.fitting(report, false)) events.insert(found.event);
    }
    // With a slip in a name or in its round, it must still come to that event's director.
    if (events.empty()) events = tables.awaiting(report);
    std::set<Event*>& of_file = events_of_files[report.heading->file];
    if (report.state == Report::State::passed_over || (events.empty() && !report.is_live()))
      events = of_file;
    if (const auto dated = events_.find(name_key(report.heading->event));
        report.state == Report::State::passed_over && dated != events_.end())
      events = {&dated->second};
    // Where it fits several, it fills none, and each that waits for it has a doubt.
    if (events.empty() || (events.size() > 1 && report.is_live())) events = {&event_named("")};
    for (Event* event : events) event->reports.push_back(report);
    of_file.insert(events.begin(), events.end());
  }
}

std::vector<Event> Assembler::take_events() {
  std::deque<Report> unnamed;
  std::deque<Report> reports = take_reports();
  std::map<uint32_t, std::string> seen;
  for (const Report& report : reports) {
    EventSettings exported;
    exported.fill_from(report.details().settings);
    for (const uint32_t typed : exported.seen) seen.emplace(typed, report.heading->file);
  }
  const Report::Heading* last = nullptr;
  Event* event = nullptr;
  for (; !reports.empty(); reports.pop_front()) {
    Report& report = reports.front();
    // An export holds the director's word on each report that the page has dealt with.
    if (seen.contains(report.typed) && seen.at(report.typed) != report.heading->file &&
        !report.is_pairing() && !report.is_ruled)
      continue;
    if (std::exchange(last, report.heading) != report.heading) event = nullptr;
    if (report.heading->event.empty() || !report.is_live()) {
      unnamed.push_back(std::move(report));
    } else {
      if (event == nullptr) event = &event_named(report.heading->event);
      event->reports.push_back(std::move(report));
    }
  }
  if (!unnamed.empty()) add_unnamed(std::move(unnamed));
  for (auto& [key, each] : events_) match_afresh(each);
  if (events_.size() > 1) doubt_reports_of_other_events(events_, blank_.players);

  std::vector<Event> events;
  for (auto& named : events_) {
    Event& each = named.second;
    // Among several events, one that has nobody of the list is not the list's.
    const auto has_entrant = [&](const Report& report) {
      return each.is_listed(std::ranges::min(report.players));
    };
    if (events_.size() > 1 && each.entrants && std::ranges::none_of(each.reports, has_entrant) &&
        !each.tables.empty())
      each.uses_list = false;
    // The settings of the latest round hold.
    for (auto table = each.tables.rbegin(); table != each.tables.rend(); ++table) {
      for (const ReportId report : table->reports)
        each.settings.fill_from(each.reports[report].details().settings);
    }
    for (const Stray& stray : each.strays)
      each.settings.fill_from(each.reports[stray.report].details().settings);
    find_doubts(each);
    events.push_back(std::move(each));
  }
  std::stable_partition(events.begin(), events.end(),
                        [](const Event& each) { return !each.name.empty(); });
  return events;
}

}  // namespace kavade
