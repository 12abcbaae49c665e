// Swiss pairing for two seats, as a minimum-cost perfect matching among the players who have not
// met. As in the Dutch system, the top half of each score group ideally meets its bottom half in
// order. `SwissRound::costs` lists the criteria.

#include <algorithm>
#include <cassert>
#include <tuple>

#include "event/pairing/field.hpp"
#include "event/pairing/matching.hpp"
#include "text/translation.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

auto seating_costs(const Field& field, size_t first, size_t second) {
  return std::pair(field.cost_of_runs(first, second), field.cost_of_seats(first, second));
}

/// Pairs an even number of players, who are sorted by points and then by seed. `upper` and `lower`
/// are indices in that order.
class SwissRound {
 public:
  SwissRound(const Field& field, std::vector<size_t> players)
      : field_(field), players_(std::move(players)), groups_(players_.size()) {
    assert(players_.size() % 2 == 0);
    for (size_t first = 0, end = 0; first < players_.size(); first = end) {
      while (end < players_.size() && points(end) == points(first)) ++end;
      std::fill_n(&groups_[first], end - first, ScoreGroup{first, end - first});
    }
  }

  /// Returns the pairs, each with its higher player first, or nothing if a rematch is unavoidable.
  std::optional<std::vector<Pairing::Table>> tables() const {
    // In a large field, only the likely meetings are tried at first.
    constexpr size_t max_for_complete_graph = 256;
    auto chosen = players_.size() > max_for_complete_graph ? find_matching(true) : std::nullopt;
    if (!chosen) chosen = find_matching(false);
    if (!chosen) return std::nullopt;
    std::ranges::sort(*chosen, {}, &Candidate::first);
    std::vector<Pairing::Table> tables;
    for (const Candidate& pair : *chosen)
      tables.push_back({{players_[pair.first], players_[pair.second]}});
    return tables;
  }

 private:
  /// A run of players with equal points.
  struct ScoreGroup {
    size_t first;
    size_t size;
  };

  int points(size_t index) const { return field_[players_[index]].points; }

  /// How many places two players are from being ideal opponents. Within a score group, those are
  /// half the group apart. Across groups, the last of the higher one floats down to the first of
  /// the lower.
  size_t distance_from_ideal(size_t upper, size_t lower) const {
    const auto [first, size] = groups_[upper];
    if (lower >= first + size) return first + size - 1 - upper + lower - groups_[lower].first;
    return std::max(lower - upper, size / 2) - std::min(lower - upper, size / 2);
  }

  /// The criteria, most important first: no seat three times running, similar scores, even seats,
  /// top half against bottom half, clubmates kept apart, and nearness to the ideal opponent.
  Candidate::Costs costs(size_t upper, size_t lower) const {
    assert(upper < lower && points(upper) >= points(lower));
    const size_t a = players_[upper];
    const size_t b = players_[lower];
    const auto score_gap = static_cast<uint32_t>(std::min(points(upper) - points(lower), 600));
    const auto [first, size] = groups_[upper];
    const bool in_one_half =
        score_gap == 0 && (lower - first < size / 2 || upper - first >= (size + 1) / 2);
    const auto distance = static_cast<uint32_t>(distance_from_ideal(upper, lower));
    const auto [runs, seats] = std::min(seating_costs(field_, a, b), seating_costs(field_, b, a));
    return {runs.first,
            score_gap * score_gap,
            runs.second,
            seats,
            in_one_half ? 1U : 0U,
            field_.are_clubmates(a, b) ? 1U : 0U,
            distance * distance};
  }

  /// With `only_likely`, the graph is sparse: a player may meet only those who are ranked near
  /// them, or near their ideal opponent.
  std::optional<std::vector<Candidate>> find_matching(bool only_likely) const {
    constexpr size_t near = 40;
    std::vector<Candidate> candidates;
    for (uint32_t upper = 0; upper < players_.size(); ++upper) {
      for (uint32_t lower = upper + 1; lower < players_.size(); ++lower) {
        const bool is_likely = lower - upper <= near || distance_from_ideal(upper, lower) <= near;
        if ((is_likely || !only_likely) && field_.meetings(players_[upper], players_[lower]) == 0)
          candidates.push_back({upper, lower, costs(upper, lower)});
      }
    }
    return cheapest_matching(players_.size(), candidates);
  }

  const Field& field_;
  std::vector<size_t> players_;
  std::vector<ScoreGroup> groups_;  ///< The group of each player.
};

/// The candidates for the bye in the order to try them: those with no free point so far, then the
/// fewest byes, and then the lowest placed. An even field has one choice, which is nobody.
std::vector<std::optional<size_t>> bye_choices(const Field& field, std::vector<size_t> present) {
  if (present.size() % 2 == 0) return {std::nullopt};
  std::ranges::sort(present, std::greater(), [&](size_t entrant) {
    return std::tuple(!field[entrant].has_had_free_point, -field[entrant].byes,
                      field[entrant].place);
  });
  return {present.begin(), present.end()};
}

}  // namespace

Pairing pair_swiss(const Field& field, uint64_t round, uint64_t seed) {
  const std::vector<size_t> present = field.present_in(round);
  assert(present.size() >= 2);
  for (const std::optional<size_t>& bye : bye_choices(field, present)) {
    std::vector<size_t> players = present;
    if (bye) std::erase(players, *bye);
    auto tables = SwissRound(field, std::move(players)).tables();
    if (!tables) continue;
    Pairing pairing{round, std::move(*tables)};
    uint64_t toss = seed + round;
    for (Pairing::Table& table : pairing.tables) {
      const auto as_it_is = seating_costs(field, table.players[0], table.players[1]);
      const auto swapped = seating_costs(field, table.players[1], table.players[0]);
      if (swapped < as_it_is || (swapped == as_it_is && toss++ % 2 == 0))
        std::ranges::reverse(table.players);
    }
    if (bye) pairing.tables.push_back({{*bye}});
    if (bye && field[*bye].byes > 0)
      pairing.remarks.push_back(tr("{name} has a second bye, as no other will do",
                                   {{"name", in_quotes(field.name(*bye))}}));
    return pairing;
  }
  return Pairing::blocked(
      tr("round {round} cannot be paired without a rematch", {{"round", round}}));
}

}  // namespace kavade
