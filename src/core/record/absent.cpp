#include "record/absent.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "text/names.hpp"
#include "text/plain_text.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

using Seats = std::bitset<max_seats>;

/// Every seat that the words could stand for. A player may be named "3".
Seats seats_meant_by(std::string_view words, const Header& header) {
  const State& start = *header.setting->start;
  const std::string key = name_key(plain_value(words));
  Seats seats;
  for (int seat = 0; seat < start.seats() && !key.empty(); ++seat) {
    const TagText* player = header.find(player_tag(seat));
    seats[seat] = key == std::to_string(seat + 1) ||
                  key == name_key(start.game().seat_name(seat)) ||
                  key == name_key(name_of(player_tag(seat))) ||
                  (player != nullptr && key == name_key(plain_value(player->value())));
  }
  return seats;
}

/// A name may have spaces and commas of its own, so the longest that fits is taken at each place.
std::optional<Seats> seats_listed(std::string_view text, const Header& header) {
  constexpr std::string_view separators = " ,;/&+";
  constexpr size_t longest_list = 1000;
  if (text.size() > longest_list) return std::nullopt;
  Seats listed;
  for (;;) {
    text.remove_prefix(std::min(text.find_first_not_of(separators), text.size()));
    if (text.empty()) return listed;
    Seats seats;
    size_t end = text.size();
    while (end != std::string_view::npos &&
           (seats = seats_meant_by(text.substr(0, end), header)).none())
      end = text.find_last_of(separators, end - 1);
    if (seats.none() && take_prefix(text, "and ")) continue;
    if (seats.count() != 1) return std::nullopt;
    listed |= seats;
    text.remove_prefix(end);
  }
}

}  // namespace

Seats read_absent_seats(const Header& header, Findings& findings) {
  const TagText* tag = header.find_other(absent_tag);
  if (tag == nullptr || header.setting == nullptr) return {};
  const std::string text = tag->value();
  if (const auto seats = seats_listed(text, header)) return *seats;
  constexpr std::array<std::string_view, 5> nobody{"-", "none", "nobody", "nil", "0"};
  if (std::ranges::count(nobody, name_key(text)) == 0) {
    findings.add_doubt(Code::bad_absent, tag->place,
                       fmt::format("Absent takes this game's seats, by number or by name, and {} "
                                   "does not say clearly which",
                                   in_quotes(text)));
  }
  return {};
}

std::optional<Result> with_absent_scoring_nothing(Result result, Seats absent) {
  for (int seat = 0; seat < result.seats; ++seat) {
    if (!absent[seat]) continue;
    for (int rival = 0; rival < result.seats; ++rival) {
      const uint8_t own = result.half_points[seat];
      if (!absent[rival] && own > 0 && own >= result.half_points[rival]) return std::nullopt;
    }
    result.half_points[seat] = 0;
  }
  return result;
}

}  // namespace kavade
