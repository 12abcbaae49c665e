#include "tournament/throw_audit.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace kavade {
namespace {

double fitted_mouth_up(const ThrowCounts& counts) {
  uint64_t mouths = 0;
  for (const int value : throw_values) mouths += counts[throw_index(value)] * mouths_up_in(value);
  return static_cast<double>(mouths) / static_cast<double>(shell_count * total_of(counts));
}

template <class ChanceOf>
double log_likelihood(const ThrowCounts& counts, ChanceOf chance) {
  double sum = 0;
  for (const int value : throw_values) {
    const auto count = static_cast<double>(counts[throw_index(value)]);
    if (count > 0) sum += count * std::log(chance(value));
  }
  return sum;
}

/// As four like shells, with the bias that fits best.
double as_shells(const ThrowCounts& counts) {
  const double mouth_up = fitted_mouth_up(counts);
  return log_likelihood(counts, [&](int value) { return chance_of(value, mouth_up); });
}

/// With whatever odds fit best.
double as_anything(const ThrowCounts& counts) {
  const auto total = static_cast<double>(total_of(counts));
  return log_likelihood(
      counts, [&](int value) { return static_cast<double>(counts[throw_index(value)]) / total; });
}

ThrowCounts without(ThrowCounts field, const ThrowCounts& player) {
  std::ranges::transform(field, player, field.begin(), std::minus());
  return field;
}

/// Two likelihood ratios, each a chi-square with four degrees of freedom if the player is honest.
struct Deviance {
  double from_shells;  ///< From the field's fitted shells. Of two players, it tells which is odd.
  double from_others;  ///< From the others' own counts, which holds even if the shells are unalike.

  Deviance(const ThrowCounts& player, const ThrowCounts& field)
      : from_shells(2 *
                    (as_anything(player) + as_shells(without(field, player)) - as_shells(field))),
        from_others(
            2 * (as_anything(player) + as_anything(without(field, player)) - as_anything(field))) {}

  double chance() const {
    const double half = std::max(0.0, std::min(from_shells, from_others)) / 2;
    return std::exp(-half) * (1 + half);
  }
};

}  // namespace

uint64_t total_of(const ThrowCounts& counts) {
  return std::accumulate(counts.begin(), counts.end(), uint64_t{0});
}

ThrowAudit audit_throws(const std::vector<ThrowCounts>& players) {
  ThrowAudit audit{std::vector<ThrowAudit::Player>(players.size()), {}};
  ThrowCounts field{};
  for (const ThrowCounts& player : players)
    std::ranges::transform(field, player, field.begin(), std::plus());
  const auto can_test = [&](size_t index) {
    const uint64_t own = total_of(players[index]);
    return own >= least_throws_tested && total_of(field) - own >= least_throws_tested;
  };
  std::vector<std::pair<double, size_t>> tested;
  for (size_t index = 0; index < players.size(); ++index) {
    if (can_test(index)) tested.emplace_back(Deviance(players[index], field).from_shells, index);
  }
  const auto chance_for = [&](size_t index) {
    return std::min(1.0,
                    Deviance(players[index], field).chance() * static_cast<double>(tested.size()));
  };

  // The oddest go first, and one who is flagged leaves the field, so as not to make others look
  // odd.
  std::ranges::sort(tested, std::greater());
  for (const auto& [deviance, index] : tested) {
    audit.players[index].chance = can_test(index) ? std::optional(chance_for(index)) : std::nullopt;
    audit.players[index].flagged = audit.players[index].chance.value_or(1) < false_alarm_rate;
    if (audit.players[index].flagged) field = without(field, players[index]);
  }
  if (total_of(field) > 0) audit.mouth_up = fitted_mouth_up(field);
  return audit;
}

}  // namespace kavade
