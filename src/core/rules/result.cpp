#include "rules/result.hpp"

#include <algorithm>

#include "grammar/kgn.hpp"
#include "text/plain_text.hpp"
#include "text/words.hpp"

namespace kavade {
namespace {

/// Scores the finishing order in which a seat with a higher merit is ahead.
Result scores_for(int seats, const std::array<uint8_t, max_seats>& merit) {
  Result result{seats};
  for (int seat = 0; seat < seats; ++seat) {
    for (int rival = 0; rival < seats; ++rival) {
      if (rival != seat && merit[seat] >= merit[rival])
        result.half_points[seat] += merit[seat] > merit[rival] ? 2 : 1;
    }
  }
  return result;
}

int halves_in(std::string_view score) {
  if (!is_digit(score.front())) return 1;
  const int number = score.front() - '0';
  if (score.size() == 1 || score.ends_with(".0")) return 2 * number;
  return score.ends_with("/2") ? number : 2 * number + 1;
}

}  // namespace

std::optional<int> Places::winner(int seats) const {
  if (finished.count > 0) return finished.order[0];
  for (int seat = 0; seat < seats && left.count == seats - 1; ++seat) {
    if (!left.includes(seat)) return seat;
  }
  return std::nullopt;
}

Result Result::from_places(int seats, Places places, std::optional<int> forfeiter) {
  assert(places.count() <= seats && seats <= max_seats);
  if (forfeiter && !places.includes(*forfeiter)) places.left.add(*forfeiter);
  std::array<uint8_t, max_seats> merit{};
  for (int seat = 0; seat < seats; ++seat)
    merit[seat] = static_cast<uint8_t>(max_seats + places.merit(seat));
  return scores_for(seats, merit);
}

std::optional<Result> Result::parse(std::string_view text) {
  if (text == "1-0") return Result{2, {2, 0}};
  if (text == "0-1") return Result{2, {0, 2}};
  if (text == "1/2-1/2") return Result{2, {1, 1}};
  const PlainText plain(text);
  text = plain.text();
  if (!grammar::matches<grammar::sor<grammar::scores, grammar::colon_scores>>(text))
    return std::nullopt;
  using Joint = grammar::spaced<grammar::sor<grammar::dash, grammar::one<':'>>>;
  Result result;
  const char* end = text.data() + text.size();
  for (const char* at = text.data(); at != nullptr; ++result.seats) {
    if (result.seats == max_seats) return std::nullopt;
    const char* stop = grammar::match_end<grammar::score>(at, end);
    result.half_points[result.seats] = static_cast<uint8_t>(halves_in({at, stop}));
    at = grammar::match_end<Joint>(stop, end);
  }
  return result;
}

bool Result::is_possible() const { return *this == scores_for(seats, half_points); }

bool Result::is_reduced() const {
  std::array<uint8_t, max_seats> best_first = half_points;
  std::ranges::sort(best_first, std::greater());
  int spare = 0;
  for (int place = 0; place < seats && spare >= 0; ++place)
    spare += 2 * (seats - 1 - place) - best_first[place];
  return spare > 0;
}

double Result::score_against(int seat, int rival) const {
  const Result usual = scores_for(seats, half_points);
  if (half_points[seat] < usual.half_points[seat])
    return usual.score_against(seat, rival) * half_points[seat] / usual.half_points[seat];
  if (half_points[seat] == half_points[rival]) return 0.5;
  return half_points[seat] > half_points[rival] ? 1 : 0;
}

bool Result::respects(const Places& places) const {
  const Result earned = from_places(seats, places);
  for (int seat = 0; seat < seats; ++seat) {
    if (places.includes(seat) && half_points[seat] != earned.half_points[seat]) return false;
  }
  return true;
}

std::string Result::text() const {
  std::string out;
  for (int seat = 0; seat < seats; ++seat) {
    if (seat > 0) out += '-';
    const bool whole = half_points[seat] % 2 == 0;
    append_number(out, whole ? half_points[seat] / 2 : half_points[seat]);
    if (!whole) out += "/2";
  }
  return out;
}

std::string result_text(const std::optional<Result>& result) {
  return result ? result->text() : "*";
}

std::string_view example_result(int seats) {
  return seats == 4 ? "2-0-3-1" : seats == 3 ? "2-0-1" : "0-1";
}

}  // namespace kavade
