#include "record/result_words.hpp"

#include <fmt/format.h>

#include "text/names.hpp"
#include "text/plain_text.hpp"
#include "text/translation.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

bool is_seats_name(const std::string& key, const Header& header, int seat) {
  const TagText* player = header.find(player_tag(seat));
  return key == name_key(header.game->english_seat_name(seat)) ||
         key == fmt::format("seat{}", seat + 1) || key == name_key(name_of(player_tag(seat))) ||
         (player != nullptr && key == name_key(plain_value(player->value())));
}

/// "Asha" for "Asha Rao".
bool is_part_of_name(std::string_view words, const Header& header, int seat) {
  const TagText* player = header.find(player_tag(seat));
  const auto padded = [](std::string_view text) { return " " + folded_form(text) + " "; };
  return player != nullptr &&
         padded(plain_value(player->value())).find(padded(words)) != std::string::npos;
}

std::vector<int> seats_named(std::string_view words, const Header& header) {
  std::vector<int> seats;
  for (const bool wholly : {true, false}) {
    for (const int seat : {0, 1}) {
      if (wholly ? is_seats_name(name_key(words), header, seat)
                 : is_part_of_name(words, header, seat)) {
        seats.push_back(seat);
      }
    }
    if (!seats.empty()) break;
  }
  return seats;
}

/// From "won on time", say.
Termination termination_in(std::string_view predicate_text) {
  const std::string words =
      lower_case(predicate_text.substr(0, predicate_text.find_first_of(".,!")));
  if (words.find("resign") != std::string::npos) return Termination::resignation;
  if (words.ends_with(" time")) return Termination::time_forfeit;
  const size_t by = words.find(" by ");
  if (by == std::string::npos) return Termination::none;
  const Termination named = parse_termination(words.substr(by + 4));
  return is_off_the_board(named) ? named : Termination::none;
}

/// The result if the seat that `who` names has won, or has given up.
ResultWords result_for(std::string_view who, bool gave_up, const Header& header) {
  const std::vector<int> seats = seats_named(who, header);
  if (seats.size() != 1) {
    return {
        .fault = tr(
            seats.empty()
                ? translatable("{name} fits no seat of this game; write the result as 1-0 or 0-1")
                : translatable("{name} fits both seats; write the result as 1-0 or 0-1"),
            {{"name", in_quotes(who)}})};
  }
  const int other = 1 - seats[0];
  if (name_key(who) == name_key(header.game->english_seat_name(seats[0])) &&
      is_part_of_name(who, header, other)) {
    return {.doubt = tr("{text} could be the colour of seat {number} or the name {name}, so this "
                        "game has no result; write it as 1-0 or 0-1",
                        {{"text", in_quotes(who)},
                         {"number", seats[0] + 1},
                         {"name", in_quotes(header.find(player_tag(other))->value())}})};
  }
  return {Result::from_places(2, Places::won_by(gave_up ? other : seats[0]))};
}

/// Words can give a result only for two seats.
std::optional<ResultWords> refuse_other_seats(std::string_view text, const Header& header) {
  if (header.game == nullptr) return ResultWords{};
  const int seats = header.setting != nullptr ? header.setting->start->seats() : 2;
  if (seats == 2) return std::nullopt;
  return ResultWords{.fault =
                         tr("{text} is no result for {seats} seats; write each seat's score, as in "
                            "{example}, or {result} if seat 1 won and the rest tie",
                            {{"text", in_quotes(text)},
                             {"seats", seats},
                             {"example", example_result(seats)},
                             {"result", Result::from_places(seats, Places::won_by(0)).text()}})};
}

}  // namespace

std::optional<ResultWords> read_result_words(std::string_view text, const Header& header) {
  using namespace grammar;
  const std::string plain = plain_value(text);
  const bool is_draw = matches<seq<draw, stops>>(plain);
  if (!is_draw && !matches<verdict>(plain)) return std::nullopt;
  if (auto refused = refuse_other_seats(text, header)) return refused;
  if (is_draw) {
    return ResultWords{Result::from_places(2, {}), starts_with<seq<bare_draw, agreed>>(plain)
                                                       ? Termination::agreement
                                                       : Termination::none};
  }
  const std::string_view who = matched<subject>(plain);
  const std::string_view what = std::string_view(plain).substr(who.size());
  ResultWords words =
      result_for(who, starts_with<seq<gaps, opt<KAVADE_WORD("has"), gaps>, resigns>>(what), header);
  if (words.result) words.termination = termination_in(what);
  return words;
}

ResultWords read_winner_name(std::string_view name, const Header& header) {
  const std::string plain = plain_value(name);
  if (auto refused = refuse_other_seats(name, header)) return *refused;
  if (grammar::matches<grammar::draw>(plain)) return {Result::from_places(2, {})};
  return result_for(plain, false, header);
}

bool is_worth_keeping(std::string_view words) {
  return !grammar::matches<grammar::seq<grammar::bare_draw, grammar::stops>>(plain_value(words));
}

}  // namespace kavade
