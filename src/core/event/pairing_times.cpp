#include "event/pairing_times.hpp"

namespace kavade {
namespace {

struct PairingTime {
  int day;
  int minute;
};

std::optional<PairingTime> time_of_pairing(const Event& event, const Report& pairing) {
  const std::map<uint32_t, int>& minutes = event.settings.pairing_minutes;
  const auto found = minutes.find(pairing.heading->round.number);
  if (found == minutes.end()) return std::nullopt;
  const std::optional<int> day = RoundDates::day_of(pairing);
  return day ? std::optional(PairingTime{*day, found->second}) : std::nullopt;
}

}  // namespace

bool was_sent_between(const Event& event, const TalkLine& line, const Report& first,
                      const Report& second) {
  const std::optional<PairingTime> start = time_of_pairing(event, first);
  const std::optional<PairingTime> end = time_of_pairing(event, second);
  if (!start || !end || line.sender.empty() || line.sent.earliest > end->day) return false;
  const auto is_between = [&](int minute) {
    return (start->day < end->day || start->minute <= minute) && minute < end->minute;
  };
  return line.clock ? is_between(*line.clock)
                    : is_between(line.minute) || is_between(line.minute + half_a_day);
}

std::optional<size_t> namesake_in_round_of_sending(const Event& event, const TalkLine& line,
                                                   size_t table) {
  if (event.settings.pairing_minutes.empty() || line.sender.empty()) return std::nullopt;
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
        line.clock.value_or(line.minute + half_a_day) >= time->minute)
      return later;
  }
  return std::nullopt;
}

}  // namespace kavade
