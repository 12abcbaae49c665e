#include "record/off_the_board.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "text/names.hpp"
#include "text/plain_text.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

/// What people call the empty seat of a bye.
bool names_empty_seat(std::string_view name) {
  constexpr std::array<std::string_view, 9> words{"noopponent", "nobody", "noone", "none", "nil",
                                                  "na",         "empty",  "bye",   ""};
  std::string key = name_key(name);
  std::erase_if(key, [](char c) { return c > 0 && c < 0x7F && !is_letter_or_digit(c); });
  return std::ranges::find(words, key) != words.end();
}

std::vector<std::string> names_in(const Header& header, int seats) {
  std::vector<std::string> names(seats);
  for (int seat = 0; seat < seats; ++seat) {
    if (const TagText* tag = header.find(player_tag(seat))) names[seat] = tag->value();
  }
  return names;
}

bool is_bye_at_full_table(const Result& result, const Header& header) {
  const auto named = std::ranges::count_if(
      names_in(header, most_seats), [](const auto& name) { return !names_empty_seat(name); });
  return header.game != nullptr && header.game->colours[0].empty() && named == 1 &&
         std::ranges::count(result.halves, 0) >= most_seats - 1 &&
         std::ranges::max(result.halves) <= 2 * (most_seats - 1);
}

/// The longest start of the text that is a result for the game: any reason follows it.
std::optional<Result> leading_result(std::string_view text, const Header& header,
                                     Termination termination) {
  constexpr size_t longest_result = 40;
  for (size_t size = std::min(text.size(), longest_result); size > 0; --size) {
    const std::string_view rest = text.substr(size, 2);
    const bool cuts_a_score = rest.starts_with('/') || (!rest.empty() && is_digit(rest[0])) ||
                              (rest.size() == 2 && is_digit(rest[1]) && !is_space(rest[0]) &&
                               rest[0] != '(' && rest[0] != ',' && rest[0] != ';');
    const auto result = cuts_a_score ? std::nullopt : Result::parse(text.substr(0, size));
    if (const auto allowed = result ? allowed_result(*result, header, termination) : std::nullopt) {
      return allowed;
    }
  }
  return std::nullopt;
}

}  // namespace

bool names_nobody(std::string_view name) {
  const std::string key = name_key(name);
  return key.empty() || key == "?" || key == "-" || key == "bye";
}

std::optional<Result> allowed_result(Result result, const Header& header, Termination termination) {
  const int seats = header.setting != nullptr ? header.setting->start->seats() : result.seats;
  if (termination == Termination::bye && result.seats <= seats &&
      is_bye_at_full_table(result, header)) {
    result.seats = seats;
    return result;
  }
  const bool is_sound =
      result.is_possible() || (is_off_the_board(termination) && result.is_reduced());
  return result.seats == seats && is_sound ? std::optional(result) : std::nullopt;
}

void check_ruling(const Header& header, Claim& claim, Findings& findings) {
  const std::string text = plain_value(header.text(TagId::ruling));
  if (text.empty() || text.starts_with('*')) return;
  claim.ruling = leading_result(
      text, header,
      claim.termination == Termination::bye ? Termination::bye : Termination::adjudication);
  if (claim.ruling) return;
  findings.add(Code::bad_ruling, header.find(TagId::ruling)->place,
               fmt::format("the Ruling {} does not start with a result for this game's seats, such "
                           "as 0-1, or with *",
                           in_quotes(text)));
}

std::vector<int> seats_with_bye(const std::vector<std::string>& names, const Result& result) {
  std::vector<int> seats;
  for (int seat = 0; seat < result.seats; ++seat) {
    if (names_empty_seat(names[seat])) continue;
    if (!seats.empty() && result.halves[seat] > result.halves[seats[0]]) seats.clear();
    if (seats.empty() || result.halves[seat] == result.halves[seats[0]]) seats.push_back(seat);
  }
  return seats;
}

void check_bye(const Header& header, const Result& result, Span place, Findings& findings) {
  const std::vector<std::string> names = names_in(header, result.seats);
  const std::vector<int> seats = seats_with_bye(names, result);
  if (seats.empty()) return;
  const int seat = seats.front();
  if (result.halves[seat] < std::ranges::max(result.halves)) {
    findings.add_pressing(
        Code::doubtful_bye, place,
        fmt::format("{} has the bye as Player{}, but {} gives more to the empty seat",
                    in_quotes(names[seat]), seat + 1, result.text()));
  } else if (seats.size() > 1) {
    findings.add_pressing(
        Code::doubtful_bye, place,
        fmt::format("a bye is one player's, but {} and {} score the same; name only one",
                    in_quotes(names[seat]), in_quotes(names[seats[1]])));
  }
}

}  // namespace kavade
