#include "record/date.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <span>
#include <utility>

#include "text/unicode.hpp"
#include "text/words.hpp"

namespace kavade {
namespace {

struct DatePart {
  unsigned number;
  size_t digits;         ///< 0 for the name of a month.
  char separator = ' ';  ///< The punctuation before it.
};

constexpr std::array<std::string_view, 12> month_names{
    "january", "february", "march",     "april",   "may",      "june",
    "july",    "august",   "september", "october", "november", "december"};
constexpr std::array<std::string_view, 7> weekday_names{
    "monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"};

/// The position, from 1, of the name that `word` abbreviates, or 0 if there is none.
unsigned index_of_name(std::span<const std::string_view> names, std::string_view word) {
  for (unsigned i = 0; i < names.size(); ++i) {
    if (word.size() >= 3 && names[i].starts_with(word)) return i + 1;
  }
  return 0;
}

bool is_filler(std::string_view word) {
  return word == "st" || word == "nd" || word == "rd" || word == "th" || word == "of" ||
         index_of_name(weekday_names, word) != 0;
}

/// Splits a date into its numbers and month names. Returns none if the text holds anything else.
std::vector<DatePart> date_parts(std::string_view text) {
  std::vector<DatePart> parts;
  char separator = ' ';
  while (!text.empty()) {
    const auto belongs = is_digit(text.front()) ? is_digit : is_letter;
    const std::string_view word(text.begin(), std::ranges::find_if_not(text, belongs));
    if (word.empty()) {
      if (std::string_view(" ,./-").find(text.front()) == std::string_view::npos) return {};
      if (text.front() != ' ') separator = text.front();
    } else if (is_digit(word.front()) && word.size() <= 8) {
      parts.push_back({static_cast<unsigned>(*parse_unsigned(word)), word.size(),
                       std::exchange(separator, ' ')});
    } else if (const unsigned month = index_of_name(month_names, word)) {
      parts.push_back({month, 0, std::exchange(separator, ' ')});
    } else if (!is_filler(word)) {
      return {};
    }
    text.remove_prefix(std::max<size_t>(word.size(), 1));
  }
  if (parts.size() == 1 && parts[0].digits == 8) {
    const unsigned all = parts[0].number;
    return {{all / 10000, 4}, {all / 100 % 100, 2}, {all % 100, 2}};
  }
  return parts;
}

/// Whether the parts may be a range of days with no year, such as "Dec 13-14" or "13-14/12".
bool may_be_several_days(const std::vector<DatePart>& parts) {
  if (std::ranges::any_of(parts, [](DatePart part) { return part.digits > 2; })) return false;
  const bool is_evenly_joined = parts[1].separator == parts[2].separator;
  if (parts[0].digits == 0) {
    constexpr unsigned longest_event = 3;
    const bool is_soon_after = parts[2].number - parts[1].number - 1 < longest_event;
    return parts[2].separator == '-' || parts[2].separator == '/' ? !is_evenly_joined
                                                                  : is_soon_after;
  }
  return parts[1].digits != 0 && !is_evenly_joined;
}

void add_reading(DateReadings& readings, DatePart year, DatePart month, DatePart day) {
  if ((year.digits != 4 && year.digits != 2) || month.digits > 2 || day.digits == 0 ||
      day.digits > 2) {
    return;
  }
  readings.is_date = true;
  if (year.digits == 2) {
    constexpr unsigned surely_this_century = 40;
    if (year.number >= surely_this_century)
      add_reading(readings, {1900 + year.number, 4}, month, day);
    year.number += 2000;
  }
  const auto full_year = static_cast<int>(year.number);
  const std::chrono::year_month_day date{
      std::chrono::year(full_year), std::chrono::month(month.number), std::chrono::day(day.number)};
  if (!date.ok()) return;
  std::string text = fmt::format("{:04}-{:02}-{:02}", full_year, month.number, day.number);
  if (std::ranges::find(readings.days, text) == readings.days.end())
    readings.days.push_back(std::move(text));
}

}  // namespace

DateReadings read_date(std::string_view text) {
  constexpr size_t longest_date = 60;
  DateReadings readings;
  if (text.size() > longest_date) return readings;
  const auto parts = date_parts(lower_case(plain_typography(text)));
  if (parts.size() != 3 || may_be_several_days(parts)) return readings;
  add_reading(readings, parts[2], parts[1], parts[0]);
  add_reading(readings, parts[2], parts[0], parts[1]);
  // Nobody starts with a two-digit year and then spells the month out.
  if (parts[0].digits == 4 || parts[1].digits != 0)
    add_reading(readings, parts[0], parts[1], parts[2]);
  return readings;
}

std::optional<std::string> unambiguous_date(std::string_view text) {
  const std::vector<std::string> days = read_date(text).days;
  if (days.size() != 1) return std::nullopt;
  return days[0];
}

std::string canonical_date(std::string_view text) {
  return unambiguous_date(text).value_or(std::string(text));
}

std::optional<int> day_number(std::string_view text) {
  const std::optional<std::string> date = unambiguous_date(text);
  if (!date) return std::nullopt;
  const auto parts = split(*date, '-');
  const auto part = [&](size_t index) {
    return static_cast<unsigned>(parse_unsigned(parts[index]).value_or(0));
  };
  const std::chrono::sys_days day = std::chrono::year(static_cast<int>(part(0))) /
                                    std::chrono::month(part(1)) / std::chrono::day(part(2));
  return static_cast<int>(day.time_since_epoch().count());
}

bool looks_like_date_or_time(std::string_view text) {
  const std::string plain = lower_case(plain_typography(text));
  const size_t colon = plain.find(':');
  if (colon != std::string::npos)
    return colon > 0 && is_digit(plain[colon - 1]) && parse_unsigned(plain.substr(colon + 1, 2)) &&
           plain.size() > colon + 2;
  const std::vector<DatePart> parts = date_parts(plain);
  const auto names_month = [](DatePart part) { return part.digits == 0; };
  if (parts.size() == 1) return parts[0].digits == 5;
  return (parts.size() == 2 && std::ranges::count_if(parts, names_month) == 1) ||
         read_date(text).is_date;
}

}  // namespace kavade
