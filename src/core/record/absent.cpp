#include "record/absent.hpp"

#include <algorithm>

#include "text/names.hpp"
#include "text/plain_text.hpp"
#include "text/translation.hpp"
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
                  key == name_key(start.game().english_seat_name(seat)) ||
                  key == name_key(name_of(player_tag(seat))) ||
                  (player != nullptr && key == name_key(plain_value(player->value())));
  }
  return seats;
}

/// Says that the first item of the text fits no seat or several, and what could be written.
Refusal refuse_item(std::string_view text, bool fits_several, const Header& header) {
  std::vector<std::string> choices;
  for (int seat = 0; seat < header.setting->start->seats(); ++seat) {
    const TagText* player = header.find(player_tag(seat));
    if (player == nullptr) {
      choices.push_back(std::to_string(seat + 1));
      continue;
    }
    // Translators: One of a list of choices: a seat's number, and the player whom it stands for.
    choices.push_back(tr("{number} for {player}",
                         {{"number", seat + 1}, {"player", in_quotes(player->value())}}));
  }
  const std::string_view fault =
      fits_several ? translatable("Absent has {text}, which fits more than one seat at this table")
                   : translatable("Absent has {text}, which is no player or seat at this table");
  return {Code::bad_absent, tr(fault, {{"text", in_quotes(text)}}) + "; " +
                                tr("give a seat by number or by name: {choices}",
                                   {{"choices", list_with_or(choices)}})};
}

/// A name may have spaces and commas of its own, so the longest that fits is taken at each place.
Checked<Seats> seats_listed(std::string_view text, const Header& header) {
  constexpr std::string_view separators = " ,;/&+";
  constexpr size_t longest_list = 1000;
  if (text.size() > longest_list) return refuse_item(text, false, header);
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
    if (seats.count() != 1) return refuse_item(text.substr(0, end), seats.any(), header);
    listed |= seats;
    text.remove_prefix(end);
  }
}

}  // namespace

Seats read_absent_seats(const Header& header, Findings& findings) {
  const TagText* tag = header.find(TagId::absent);
  if (tag == nullptr || header.setting == nullptr) return {};
  const std::string text = tag->value();
  const auto seats = seats_listed(text, header);
  if (seats) return *seats;
  constexpr std::array<std::string_view, 5> nobody{"-", "none", "nobody", "nil", "0"};
  if (std::ranges::count(nobody, name_key(text)) == 0)
    findings.add_doubt(Code::bad_absent, tag->place, seats.refusal().message);
  return {};
}

Result scores_for_order(const Result& result, Seats absent) {
  Result usual{result.seats};
  for (int seat = 0; seat < result.seats; ++seat) {
    for (int rival = 0; rival < result.seats && !absent[seat]; ++rival) {
      const int lead = absent[rival] ? 1 : result.half_points[seat] - result.half_points[rival];
      if (rival != seat && lead >= 0) usual.half_points[seat] += lead > 0 ? 2 : 1;
    }
  }
  return usual;
}

Checked<Result> result_with_absent(Result result, Seats absent) {
  if (absent.none()) return result;
  const Result usual = scores_for_order(result, absent);
  const int present = result.seats - static_cast<int>(absent.count());
  Result counted = result;
  bool is_for_smaller_table = true;
  for (int seat = 0; seat < result.seats; ++seat) {
    const int own = result.half_points[seat];
    if (!absent[seat]) {
      // One player makes no table, and writes a win as 1 or more.
      is_for_smaller_table &=
          present == 1 ? own >= 2 : own + 2 * (result.seats - present) == usual.half_points[seat];
      continue;
    }
    counted.half_points[seat] = 0;
    for (int rival = 0; rival < result.seats; ++rival) {
      if (absent[rival] || own == 0 || own < result.half_points[rival]) continue;
      return Refusal{
          Code::bad_absent,
          tr("seat {number} is Absent, but does not come last in {result}; mend the tag, or else "
             "the result, perhaps to {usual}",
             {{"number", seat + 1}, {"result", result.text()}, {"usual", usual.text()}})};
    }
  }
  return is_for_smaller_table ? usual : counted;
}

}  // namespace kavade
