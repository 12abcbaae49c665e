#include "search/learned/chowka_bara_network.hpp"

namespace kavade {
namespace {

constexpr unsigned reach = 8;

/// How likely a token is to be hit, in four grades, by which of the steps behind it hold a rival.
/// The highest bit is the nearest step.
constexpr auto danger_from = [] {
  constexpr std::array<int, reach> sixteenths{1, 1, 1, 1, 2, 4, 6, 4};
  std::array<uint8_t, 1U << reach> grades{};
  for (unsigned behind = 1; behind < grades.size(); ++behind) {
    int chance = 0;
    for (unsigned bit = 0; bit < reach; ++bit)
      chance += ((behind >> bit) & 1U) != 0 ? sixteenths[bit] : 0;
    grades[behind] = chance < 4 ? 1 : (chance < 8 ? 2 : 3);
  }
  return grades;
}();

KAVADE_ALSO_FOR_AVX2 ChowkaBaraNetwork::Odds chowka_bara_log_odds(int seats, Weights weights,
                                                                  const Features& features) {
  if (seats == 2) return {run_network<ChowkaBaraNetwork::for_two>(weights, features)[0]};
  return run_network<ChowkaBaraNetwork::for_more>(weights, features);
}

/// The networks have never seen a seat leave. One that has finished is just as harmless and as
/// safe.
ChowkaBara::Position with_leavers_finished(ChowkaBara::Position position) {
  for (int seat = 0; seat < max_seats; ++seat) {
    if (!position.places.left.includes(seat)) continue;
    position.has_captured[seat] = true;
    while (position.tokens[seat].has({0}))
      position.tokens[seat].move({0}, {small_track.centre_step});
  }
  return position;
}

}  // namespace

/// Encodes the throws in hand and owed, and each token's step. The first token on a step also
/// encodes its danger, and each further one its height in the pile.
Features ChowkaBaraNetwork::features(const Position& position) const {
  constexpr int outer = small_track.outer_steps;
  Features features;
  int input = 0;
  const auto add_count = [&](int count) {
    for (int counted = 0; counted < std::min(count, max_counted); ++counted)
      features.add(input + counted);
    input += max_counted;
  };
  add_count(position.turn.owed);
  const Shells shells = Shells::four();
  for (const int thrown : shells.values()) add_count(position.turn.pool.count(thrown));

  // A bit for each step that holds a token, with room below for the steps before the first.
  std::array<uint64_t, max_seats> held{};
  for (int seat = 0; seat < rules_.seats(); ++seat) {
    for (int token = 0; token < tokens; ++token)
      held[seat] |= uint64_t{1} << (position.tokens[seat][token].step + reach);
    if (rules_.circles(position, seat)) held[seat] |= held[seat] >> unsigned{outer};
  }
  const auto danger_at = [&](int seat, int step) {
    uint64_t behind = 0;
    for (int rival = 0; rival < rules_.seats() && !rules_.is_safe(step); ++rival) {
      const auto theirs = static_cast<unsigned>(rules_.rivals_step(rival, seat, step));
      if (rival != seat && (theirs < outer || position.has_captured[rival]))
        behind |= held[rival] >> theirs;
    }
    return danger_from[behind % danger_from.size()];
  };

  for (int seat = 0; seat < rules_.seats(); ++seat) {
    int first_step = rules_.circles(position, seat) ? outer : 0;
    if (position.has_captured[seat]) first_step = 2 * outer;
    const int first = turn_inputs + place_in_view(position, seat) * seat_inputs;
    for (int token = 0, beneath = 0; token < tokens; ++token) {
      const int step = position.tokens[seat][token].step;
      beneath = token > 0 && position.tokens[seat][token - 1].step == step ? beneath + 1 : 0;
      features.add(first + (first_step + step) * inputs_per_step +
                   (beneath == 0 ? danger_at(seat, step) : dangers + beneath - 1));
    }
  }
  return features;
}

ChowkaBaraNetwork::Odds ChowkaBaraNetwork::log_odds(const Position& position) const {
  return chowka_bara_log_odds(rules_.seats(), weights_, features(position));
}

ExpectedScores ChowkaBaraNetwork::operator()(const Position& position) const {
  if (rules_.has_house_rule()) return rules_.expected_scores(position);
  const Odds odds =
      log_odds(position.places.left.count == 0 ? position : with_leavers_finished(position));
  const double share = 1.0 / (rules_.seats() - 1);
  ExpectedScores scores{};
  for_each_pairing(position, [&](int seat, int rival, int output) {
    const double ahead = chance_ahead(position, seat, rival, odds[output]);
    scores[seat] += share * ahead;
    scores[rival] += share * (1 - ahead);
  });
  return scores;
}

}  // namespace kavade
