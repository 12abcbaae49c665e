#include "event/chat_dates.hpp"

#include <fmt/format.h>

#include "record/date.hpp"
#include "text/names.hpp"
#include "text/plain_text.hpp"

namespace kavade {
namespace {

/// `date` has a day, a month and a year, and nothing else.
StampDays days_in_each_order(const std::string& date) {
  if (const auto day = day_number(date); day && std::ranges::any_of(date, is_letter))
    return {*day, *day, *day};
  std::string spaced = date;
  std::ranges::replace_if(
      spaced, [](char c) { return !is_digit(c); }, ' ');
  const std::vector<std::string_view> parts = split_words(spaced);
  if (parts.size() != 3) return {};
  const auto read = [&](size_t year, size_t month, size_t day) {
    return day_number(fmt::format("{}{}-{}-{}", parts[year].size() == 2 ? "20" : "", parts[year],
                                  parts[month], parts[day]))
        .value_or(0);
  };
  if (parts[0].size() == 4) return {read(0, 1, 2), read(0, 1, 2), read(0, 1, 2)};
  if (parts[2].size() == 4) return {read(2, 1, 0), read(2, 0, 1), 0};
  return {read(2, 1, 0), read(2, 0, 1), read(0, 1, 2)};
}

std::string date_and_time_in(const Stamp& stamp) {
  std::string typed(stamp.text);
  if (!stamp.sender.empty())
    typed.erase(static_cast<size_t>(stamp.sender.data() - stamp.text.data()), stamp.sender.size());
  return plain_value(typed);
}

}  // namespace

std::optional<int> clock_of(const Stamp& stamp) {
  std::string plain = lower_case(date_and_time_in(stamp));
  // A form may name its owner's time zone.
  plain.resize(std::min(plain.find("gmt"), plain.size()));
  const size_t colon = plain.find(':');
  if (colon == std::string::npos || colon == 0) return std::nullopt;
  const size_t start = plain.find_last_not_of("0123456789", colon - 1) + 1;
  const auto hour = parse_unsigned(std::string_view(plain).substr(start, colon - start));
  const auto minute = parse_unsigned(std::string_view(plain).substr(colon + 1, 2));
  std::erase_if(plain, [](char c) { return !is_letter(c) && (c & 0x80) == 0; });
  if (!hour || !minute || *hour > 23 || !(plain.empty() || plain == "am" || plain == "pm"))
    return std::nullopt;
  return static_cast<int>((plain.empty() ? *hour : *hour % 12 + (plain == "pm" ? 12 : 0)) * 60 +
                          *minute);
}

StampDays days_of(const Stamp& stamp) {
  std::string plain = date_and_time_in(stamp);
  std::ranges::replace_if(
      plain, [](char c) { return std::string_view("[](),|").find(c) != std::string_view::npos; },
      ' ');
  const std::vector<std::string_view> words = split_words(plain);
  for (size_t first = 0; first < words.size(); ++first) {
    std::string date;
    for (size_t at = first; at < std::min(first + 3, words.size()); ++at) {
      date.append(at > first ? " " : "").append(words[at]);
      if (!read_date(date).days.empty()) return days_in_each_order(date);
    }
  }
  return {};
}

std::optional<Timestamp> timestamp_in(std::string_view cell) {
  constexpr size_t longest = 50;
  const size_t colon = cell.find(':');
  if (colon == std::string_view::npos || colon == 0 || cell.size() > longest ||
      !is_digit(cell[colon - 1]))
    return std::nullopt;
  // ISO 8601 puts a T between the two.
  const size_t time = cell.find_last_of(" T", colon);
  if (time == std::string_view::npos) return std::nullopt;
  const StampDays days = days_of({.text = cell.substr(0, time)});
  if (days == StampDays{}) return std::nullopt;
  return Timestamp{days, minute_at(cell.substr(time + 1)),
                   clock_of({.text = cell.substr(time + 1)})};
}

std::optional<int> RoundDates::day_of(const Report& pairing) {
  if (pairing.date == nullptr) return std::nullopt;
  const std::vector<std::string> days = read_date(*pairing.date).days;
  return days.empty() ? std::nullopt : day_number(std::ranges::min(days));
}

void RoundDates::add(const Report& report) {
  if (!report.is_pairing() || report.is_stamped || !report.is_live() ||
      (report.heading == last_heading_ && report.date == last_date_))
    return;
  last_heading_ = report.heading;
  last_date_ = report.date;
  has_first_round_ |= report.heading->round.number == 1;
  const std::optional<int> day = report.date != nullptr ? day_number(*report.date) : std::nullopt;
  const std::string& name = report.heading->event;
  has_undated_round_ |= !day;
  if (day) events_[*day].insert(names_.try_emplace(name_key(name), name).first->second);
}

std::optional<int> RoundDates::start() const {
  if (!has_first_round_ || has_undated_round_ || events_.empty()) return std::nullopt;
  return events_.begin()->first;
}

std::set<std::string> RoundDates::meets() const {
  std::set<std::string> names;
  if (names_.size() < 2 || has_undated_round_ || names_.contains("") ||
      events_.rbegin()->first - events_.begin()->first < days_between_meets)
    return names;
  for (const auto& [key, name] : names_) names.insert(name);
  return names;
}

std::string RoundDates::meet_on(int day) const {
  const auto first = events_.upper_bound(day - days_from_a_pairing);
  if (first == events_.end() || first->first > day) return "";
  const int played = std::prev(events_.upper_bound(day))->first;
  std::set<std::string> near;
  for (auto each = events_.upper_bound(played - days_between_meets);
       each != events_.end() && each->first < played + days_between_meets; ++each)
    near.insert(each->second.begin(), each->second.end());
  return near.size() == 1 ? *near.begin() : "";
}

std::set<int> RoundDates::days() const {
  std::set<int> days;
  for (const auto& [day, names] : events_) days.insert(day);
  return days;
}

void DateOrder::add(const StampDays& days, const RoundDates& rounds) {
  if (days == StampDays{}) return;
  for (size_t order = 0; order < days.size(); ++order) {
    evidence_[order].is_always_a_date &= days[order] != 0;
    evidence_[order].never_goes_back &= days[order] >= last_[order];
    if (days != last_ && rounds.has(days[order])) ++evidence_[order].days_of_rounds;
  }
  last_ = days;
}

DaySpan DateOrder::span_of(const StampDays& days) const {
  const Evidence best = std::ranges::max(evidence_, {}, &Evidence::weight);
  DaySpan span;
  for (size_t order = 0; order < days.size(); ++order) {
    // Few phones put a short year first, so that order needs better evidence than the others have.
    const bool is_unlikely = order == 2 && span.latest != 0;
    // Messages that were pasted from several phones have no one order.
    if (days[order] == 0 || is_unlikely || (best.is_always_a_date && evidence_[order] != best))
      continue;
    span.earliest = span.earliest == 0 ? days[order] : std::min(span.earliest, days[order]);
    span.latest = std::max(span.latest, days[order]);
  }
  return span;
}

}  // namespace kavade
