#include "event/audit.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <numeric>

#include "record/claims.hpp"

namespace kavade {
namespace {

/// The maximum-likelihood estimate of the chance that a shell lands mouth up.
double fitted_mouth_up(const ThrowCounts& counts, Shells shells) {
  uint64_t mouths = 0;
  for (const int value : shells.values())
    mouths += counts[shells.index_of(value)] * shells.mouths_up_in(value);
  return static_cast<double>(mouths) / static_cast<double>(shells.count() * total_of(counts));
}

template <class ChanceOf>
double log_likelihood(const ThrowCounts& counts, Shells shells, ChanceOf chance) {
  double sum = 0;
  for (const int value : shells.values()) {
    const auto count = static_cast<double>(counts[shells.index_of(value)]);
    if (count > 0) sum += count * std::log(chance(value));
  }
  return sum;
}

/// The best log-likelihood if the shells are independent and all have the same bias.
double binomial_fit(const ThrowCounts& counts, Shells shells) {
  const double mouth_up = fitted_mouth_up(counts, shells);
  return log_likelihood(counts, shells,
                        [&](int value) { return shells.chance_of(value, mouth_up); });
}

/// The best log-likelihood if each value may have any probability.
double multinomial_fit(const ThrowCounts& counts, Shells shells) {
  const auto total = static_cast<double>(total_of(counts));
  return log_likelihood(counts, shells, [&](int value) {
    return static_cast<double>(counts[shells.index_of(value)]) / total;
  });
}

ThrowCounts without(ThrowCounts field, const ThrowCounts& player) {
  std::ranges::transform(field, player, field.begin(), std::minus());
  return field;
}

/// Two G statistics, each twice the log of a likelihood ratio. For an honest player, each follows a
/// chi-square distribution with one degree of freedom for each shell.
struct Deviance {
  /// Compares the player with shells fitted to the field. Of two players, it tells which is odd.
  double from_shells;

  /// Compares the player with the others' own counts, which is valid even if the shells differ.
  double from_others;

  Deviance(const ThrowCounts& player, const ThrowCounts& field, Shells shells)
      : from_shells(2 *
                    (multinomial_fit(player, shells) +
                     binomial_fit(without(field, player), shells) - binomial_fit(field, shells))),
        from_others(2 * (multinomial_fit(player, shells) +
                         multinomial_fit(without(field, player), shells) -
                         multinomial_fit(field, shells))) {}

  /// The upper tail of the chi-square distribution at the smaller statistic. With an even number of
  /// degrees of freedom, that is a finite sum.
  double p_value(Shells shells) const {
    assert(shells.count() % 2 == 0);
    const double half = std::max(0.0, std::min(from_shells, from_others)) / 2;
    double sum = 0;
    double term = 1;
    for (int power = 1; power <= shells.count() / 2; ++power) {
      sum += term;
      term *= half / power;
    }
    return std::exp(-half) * sum;
  }
};

constexpr size_t nobody = SIZE_MAX;

}  // namespace

uint64_t total_of(const ThrowCounts& counts) {
  return std::accumulate(counts.begin(), counts.end(), uint64_t{0});
}

ThrowAudit audit_throws(const std::vector<ThrowCounts>& players, Shells shells) {
  ThrowAudit audit{shells, std::vector<ThrowAudit::Player>(players.size()), {}};
  ThrowCounts field{};
  for (const ThrowCounts& player : players)
    std::ranges::transform(field, player, field.begin(), std::plus());
  const auto can_test = [&](size_t index) {
    const uint64_t own = total_of(players[index]);
    return own >= min_throws_tested(shells) && total_of(field) - own >= min_throws_tested(shells);
  };
  std::vector<std::pair<double, size_t>> tested;
  for (size_t index = 0; index < players.size(); ++index) {
    if (can_test(index))
      tested.emplace_back(Deviance(players[index], field, shells).from_shells, index);
  }
  // The Bonferroni correction multiplies the p-value by the number of players tested.
  const auto corrected_p_value = [&](size_t index) {
    return std::min(1.0, Deviance(players[index], field, shells).p_value(shells) *
                             static_cast<double>(tested.size()));
  };

  // Test the most unusual players first. One who is flagged leaves the field, so that their throws
  // do not make the others look unusual.
  std::ranges::sort(tested, std::greater());
  for (const auto& [deviance, index] : tested) {
    audit.players[index].chance =
        can_test(index) ? std::optional(corrected_p_value(index)) : std::nullopt;
    audit.players[index].flagged = audit.players[index].chance.value_or(1) < false_alarm_rate;
    if (audit.players[index].flagged) field = without(field, players[index]);
  }
  if (total_of(field) > 0) audit.mouth_up = fitted_mouth_up(field, shells);
  return audit;
}

size_t ThrowTally::player_at(const Record& record, int seat) {
  const std::string_view name = record.tag(name_of(player_tag(seat)));
  if (names_nobody(name)) return nobody;
  const size_t player = player_index_.find_or_add(name);
  throws_.resize(player_index_.size());
  return player;
}

void ThrowTally::add(const Record& record) {
  assert(record.start && record.start->shells() == shells_);
  has_games_ = true;
  const auto seed = parse_unsigned(trim(record.tag("Seed")));
  std::array<size_t, max_seats> players{};
  std::array<uint64_t, max_seats> made{};
  for (int seat = 0; seat < record.start->seats(); ++seat) players[seat] = player_at(record, seat);
  const StatePtr state = record.start->clone();
  for (const Node& node : record.main) {
    const int seat = state->seat();
    state->apply(node.action);
    if (!node.action.is_throw()) continue;
    if (seed) {
      uint64_t& seen = streams_[split_mix(split_mix(*seed, seat), players[seat])];
      if (++made[seat] <= seen) continue;
      seen = made[seat];
    }
    ++(players[seat] == nobody ? unnamed_throws_
                               : throws_[players[seat]][shells_.index_of(node.action.value)]);
  }
}

void Audit::add(const ParsedGame& parsed) {
  const Record& record = parsed.reading.record;
  if (!record.start || copy_finder.add(parsed) || !record.start->game().has_throws) return;
  (record.start->shells() == Shells::four() ? four_shells : six_shells).add(record);
}

}  // namespace kavade
