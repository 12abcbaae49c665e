#include "event/season/dates.hpp"

#include "event/chat_dates.hpp"
#include "record/date.hpp"
#include "text/names.hpp"
#include "text/unicode.hpp"

namespace kavade {

std::vector<DatedEvent> in_order_of_dates(std::span<const Event> events) {
  std::vector<DatedEvent> dated;
  for (const Event& event : events) {
    std::set<std::string_view> typed;
    for (const EventTable& table : event.tables) {
      for (const Report* report : {&event.kept(table), &event.pairing(table)}) {
        if (report->date != nullptr) typed.insert(*report->date);
      }
    }
    DatedEvent each{&event};
    for (const std::string_view text : typed) {
      const std::optional<std::string> day = unambiguous_date(text);
      if (!day) each.unclear_date = text;
      if (day && (each.date.empty() || *day < each.date)) each.date = *day;
    }
    dated.push_back(std::move(each));
  }
  std::ranges::stable_sort(dated, {}, [](const DatedEvent& each) {
    return std::tuple(each.date.empty(), each.date, each.event->name.empty(),
                      name_key(each.event->name));
  });
  return dated;
}

std::optional<Doubt> doubt_of_reused_name(const Event& event) {
  std::map<std::tuple<const GameInfo*, uint32_t, bool, std::string_view>, ReportId> firsts;
  for (ReportId id = 0; id < event.reports.size(); ++id) {
    const Report& report = event.reports[id];
    if (report.date != nullptr && report.is_live() && report.heading->round.is_given())
      firsts.try_emplace(
          {report.heading->game, report.heading->round.number, report.is_pairing(), *report.date},
          id);
  }
  // The earliest pairing of each round, and its earliest other report.
  std::map<std::pair<const GameInfo*, uint32_t>, std::map<bool, std::pair<int, ReportId>>> earliest;
  std::multimap<int, ReportId> by_day;
  for (const auto& [key, id] : firsts) {
    if (const auto day = day_number(std::get<3>(key))) by_day.emplace(*day, id);
  }
  for (const auto& [day, id] : by_day) {
    const Report& report = event.reports[id];
    auto& of_round = earliest[{report.heading->game, report.heading->round.number}];
    of_round.try_emplace(report.is_pairing(), day, id);
    for (const auto& [is_pairing, first] : of_round) {
      if (day - first.first < (is_pairing == report.is_pairing() ? RoundDates::days_between_meets
                                                                 : RoundDates::days_from_a_pairing))
        continue;
      return Doubt{Doubt::Kind::two_events,
                   Code::other_event,
                   tr("this round is dated both {date} and {other}, so two events may share the "
                      "name {event}",
                      {{"date", *event.reports[first.second].date},
                       {"other", *report.date},
                       {"event", in_quotes(event.name)}}),
                   id,
                   {report.line, report.column},
                   {},
                   first.second};
    }
  }
  return std::nullopt;
}

std::vector<std::string> warnings_of_dates(std::span<const DatedEvent> events) {
  std::vector<std::string> warnings;
  std::map<std::string, PlayerIndex> names_by_day;
  for (const auto& [event, date, unclear_date] : events) {
    names_by_day[date].find_or_add(event->name);
    if (date.empty() && !unclear_date.empty())
      warnings.push_back(
          tr("{event} is put after the dated events, since {date} is no one day; write it as in "
             "2026-12-25",
             {{"event", in_quotes(event->name)}, {"date", in_quotes(unclear_date)}}));
  }
  for (const auto& [date, names] : names_by_day) {
    for (const auto& [one, other] : names.close_names())
      warnings.push_back(
          tr("{name} and {other} count as two events; are they one?",
             {{"name", in_quotes(names.name(one))}, {"other", in_quotes(names.name(other))}}));
  }
  return warnings;
}

}  // namespace kavade
