#include "notation/archive/cell_values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cmath>

#include "text/words.hpp"

namespace kavade {
namespace {

constexpr int64_t seconds_in_a_day = 86400;

/// The last day of the year 9999.
constexpr double last_serial_day = 2'958'465;

std::string hours_text(int64_t seconds) {
  const int64_t size = std::abs(seconds);
  return fmt::format("{}{:02}:{:02}:{:02}", seconds < 0 ? "-" : "", size / 3600, size / 60 % 60,
                     size % 60);
}

std::string serial_day_text(int64_t serial, bool counts_from_1904) {
  using namespace std::chrono;
  // Day 60 of the usual system is 29 February 1900, which never was.
  const year_month_day start = counts_from_1904 ? 1904y / 1 / 1
                               : serial < 60    ? 1899y / 12 / 31
                                                : 1899y / 12 / 30;
  const year_month_day date{sys_days(start) + days(serial)};
  return fmt::format("{:04}-{:02}-{:02}", int{date.year()}, unsigned{date.month()},
                     unsigned{date.day()});
}

}  // namespace

NumberKind kind_of_number_format(std::string_view code) {
  std::string letters;
  for (size_t at = 0; at < code.size(); ++at) {
    if (code[at] == '"' || code[at] == '[') {
      const size_t end = std::min(code.find(code[at] == '[' ? ']' : '"', at + 1), code.size());
      const std::string_view inside = code.substr(at + 1, end - at - 1);
      if (code[at] == '[' && !inside.empty() &&
          inside.find_first_not_of("hmsHMS") == std::string_view::npos)
        return NumberKind::duration;
      at = end;
    } else if (code[at] == '\\' || code[at] == '_' || code[at] == '*') {
      ++at;
    } else {
      letters += to_lower(code[at]);
    }
  }
  const auto has = [&](const char* any) { return letters.find_first_of(any) != std::string::npos; };
  // An m is a minute beside an hour or a second, and otherwise a month.
  if (has("hs") && !has("dy")) return NumberKind::time;
  return has("dmy") ? NumberKind::date : NumberKind::plain;
}

NumberKind kind_of_built_in_format(uint64_t id) {
  const auto within = [&](uint64_t first, uint64_t last) { return id >= first && id <= last; };
  // Those from 27 to 36 and from 50 to 58 are East Asian, and those from 71 are Thai.
  if (id == 46 || id == 79) return NumberKind::duration;
  if (within(18, 21) || within(32, 33) || within(45, 47) || within(75, 76) || within(78, 80))
    return NumberKind::time;
  return within(14, 22) || within(27, 36) || within(50, 58) || within(71, 81) ? NumberKind::date
                                                                              : NumberKind::plain;
}

std::string cell_number_text(double number, NumberKind kind, bool counts_from_1904) {
  const double least = kind == NumberKind::duration ? -last_serial_day : 0;
  const bool is_in_range = number >= least && number < last_serial_day + 1;
  if (kind == NumberKind::plain || !is_in_range)
    return number == 0 ? "0" : fmt::format("{:.15g}", number);
  const int64_t seconds = std::llround(number * seconds_in_a_day);
  if (kind == NumberKind::duration) return hours_text(seconds);
  std::string time = hours_text(seconds % seconds_in_a_day);
  if (kind == NumberKind::time || (seconds < seconds_in_a_day && !counts_from_1904)) return time;
  const std::string day = serial_day_text(seconds / seconds_in_a_day, counts_from_1904);
  return seconds % seconds_in_a_day == 0 ? day : day + " " + time;
}

std::string iso_date_text(std::string_view date) {
  if (date.starts_with('T')) date.remove_prefix(1);
  std::string text(date.substr(0, date.find_first_of(".Z")));
  if (text.ends_with("T00:00:00")) text.resize(text.find('T'));
  std::ranges::replace(text, 'T', ' ');
  return text;
}

std::optional<std::string> iso_duration_text(std::string_view duration) {
  const double sign = take_prefix(duration, "-") ? -1 : 1;
  if (!take_prefix(duration, "P")) return std::nullopt;
  double days = 0;
  const auto take = [&](char unit, double in_a_day) {
    const size_t end = duration.find_first_not_of("0123456789.");
    if (end == std::string_view::npos || duration[end] != unit) return;
    days += parse_decimal(duration.substr(0, end)).value_or(0) / in_a_day;
    duration.remove_prefix(end + 1);
  };
  take('D', 1);
  if (take_prefix(duration, "T")) {
    take('H', 24);
    take('M', 24 * 60);
    take('S', seconds_in_a_day);
  }
  if (!duration.empty()) return std::nullopt;
  return cell_number_text(sign * days, NumberKind::duration);
}

}  // namespace kavade
