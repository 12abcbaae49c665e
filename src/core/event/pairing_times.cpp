#include "event/pairing_times.hpp"

namespace kavade {
namespace {

struct PairingTime {
  int day;
  PairingMinutes minutes;
};

std::optional<PairingTime> time_of_pairing(const Event& event, const Report& pairing) {
  const auto& minutes = event.settings.pairing_minutes;
  const auto found = minutes.find(pairing.heading->round.number);
  if (found == minutes.end()) return std::nullopt;
  const std::optional<int> day = RoundDates::day_of(pairing);
  return day ? std::optional(PairingTime{*day, found->second}) : std::nullopt;
}

/// The minutes are from `start` up to `end`, on the day of `pairing`.
bool was_sent_within(const TalkLine& line, const PairingTime& pairing, int start, int end) {
  if (line.sender.empty() || line.sent.earliest > pairing.day) return false;
  const auto is_between = [&](int minute) { return start <= minute && minute < end; };
  return line.clock ? is_between(*line.clock)
                    : is_between(line.minute) || is_between(line.minute + half_a_day);
}

}  // namespace

bool was_sent_between(const Event& event, const TalkLine& line, const Report& first,
                      const Report& second) {
  const std::optional<PairingTime> start = time_of_pairing(event, first);
  const std::optional<PairingTime> end = time_of_pairing(event, second);
  return start && end &&
         was_sent_within(line, *end, start->day < end->day ? 0 : start->minutes.first,
                         end->minutes.last);
}

bool was_sent_before_pairing_again(const Event& event, const TalkLine& line,
                                   const Report& pairing) {
  const std::optional<PairingTime> time = time_of_pairing(event, pairing);
  return time && was_sent_within(line, *time, time->minutes.first, time->minutes.last);
}

std::optional<size_t> namesake_in_round_of_sending(const Event& event, const TalkLine& line,
                                                   size_t table) {
  if (line.sender.empty()) return std::nullopt;
  const Report& own = event.pairing(event.tables[table]);
  for (size_t later = event.tables.size() - 1; later > table; --later) {
    const Report& paired = event.pairing(event.tables[later]);
    if (paired.table != own.table || paired.heading->round.number <= own.heading->round.number)
      continue;
    const std::optional<PairingTime> time = time_of_pairing(event, paired);
    // A stamp that is copied from a phone often has no year, and so gives no day.
    if (time &&
        (line.sent.latest == 0 || line.sent.latest == time->day ||
         line.sent.earliest == time->day) &&
        line.clock.value_or(line.minute + half_a_day) >= time->minutes.last)
      return later;
  }
  return std::nullopt;
}

}  // namespace kavade
