// Swiss pairing for tables of three or four. This is a form of the social golfer problem, which
// matching cannot solve, so a local search chooses the tables. Each table's seats are then chosen
// by trying every order.

#include <algorithm>
#include <cassert>
#include <numeric>

#include "event/pairing/field.hpp"
#include "text/translation.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace kavade {
namespace {

/// As few tables as will seat everyone, with sizes that differ by at most one, the larger first.
std::vector<size_t> table_sizes(size_t players, size_t seats) {
  assert(players >= 2 && seats > 2 && seats <= max_seats);
  const size_t tables = (players + seats - 1) / seats;
  std::vector<size_t> sizes(tables, players / tables);
  std::fill_n(sizes.begin(), players % tables, players / tables + 1);
  return sizes;
}

/// Chooses who sits with whom by threshold accepting, a relative of simulated annealing. It swaps
/// two random players, and keeps the swap if the cost rises by less than a random part of a
/// threshold that keeps falling. Costs are integers, so that every machine finds the same tables.
class TableSearch {
 public:
  /// The search starts with the tables filled in the order of `players`.
  TableSearch(const Field& field, std::vector<size_t> players, size_t seats)
      : field_(field), players_(std::move(players)), seats_(seats), table_of_(players_.size()) {
    size_t next = 0;
    for (const size_t size : table_sizes(players_.size(), seats)) {
      std::vector<size_t>& table = tables_.emplace_back(size);
      std::iota(table.begin(), table.end(), next);
      std::fill_n(&table_of_[next], size, tables_.size() - 1);
      next += size;
    }
  }

  /// With `only_improvements` it is plain hill climbing, which keeps a starting order that is good.
  std::vector<std::vector<size_t>> best_tables(Random& random, bool only_improvements) {
    const size_t swaps = 40 * players_.size() + 2000;
    std::vector<std::vector<size_t>> best = tables_;
    int64_t cost = 0;
    int64_t least = 0;
    for (size_t attempt = 0; attempt <= 200 / players_.size(); ++attempt) {
      for (int64_t threshold = 2 * repeat_cost; threshold > 0; threshold = threshold * 2 / 3) {
        for (size_t swap = 0; swap < swaps; ++swap)
          cost += try_swap(random, only_improvements ? 0 : threshold);
        if (cost >= least) continue;
        least = cost;
        best = tables_;
      }
    }
    for (std::vector<size_t>& table : best) std::ranges::sort(table);
    std::ranges::sort(best);
    for (std::vector<size_t>& table : best) {
      for (size_t& index : table) index = players_[index];
    }
    return best;
  }

 private:
  // The weights of meeting again, of another turn at a short table, and of a gap in points. Sharing
  // a table with a clubmate costs 1.
  static constexpr int64_t repeat_cost = 1'000'000;
  static constexpr int64_t small_table_cost = 20'000;
  static constexpr int64_t standing_cost = 4;

  /// The cost of seating player `index` at a table, in place of player `instead_of`.
  int64_t cost_at(size_t index, size_t table, size_t instead_of) const {
    const size_t player = players_[index];
    const int64_t spare_seats = static_cast<int64_t>(seats_ - tables_[table].size());
    int64_t cost = spare_seats > 0 ? small_table_cost * field_[player].small_tables : 0;
    for (const size_t other_index : tables_[table]) {
      if (other_index == instead_of) continue;
      const size_t other = players_[other_index];
      const int64_t met = field_.meetings(player, other);
      const int64_t score_gap = field_[player].points - field_[other].points;
      cost += repeat_cost * met * met + standing_cost * score_gap * score_gap +
              (field_.are_clubmates(player, other) ? 1 : 0);
    }
    return cost;
  }

  /// Tries to swap two players, usually of similar standing. Returns the change in the total cost.
  int64_t try_swap(Random& random, int64_t threshold) {
    constexpr size_t near = 24;
    const size_t count = players_.size();
    const size_t a = random.below(count);
    const size_t b = (a + 1 + random.below(random.below(4) == 0 ? count : near)) % count;
    const size_t from = table_of_[a];
    const size_t to = table_of_[b];
    if (from == to) return 0;
    const int64_t change =
        cost_at(a, to, b) + cost_at(b, from, a) - cost_at(a, from, a) - cost_at(b, to, b);
    if (change >= static_cast<int64_t>(random.below(threshold + 1))) return 0;
    std::swap(*std::ranges::find(tables_[from], a), *std::ranges::find(tables_[to], b));
    std::swap(table_of_[a], table_of_[b]);
    return change;
  }

  const Field& field_;
  std::vector<size_t> players_;
  size_t seats_;
  std::vector<std::vector<size_t>> tables_;  ///< Each holds indices in `players_`.
  std::vector<size_t> table_of_;
};

/// Orders a table so that its players get the seats that they have had least. Chance breaks ties.
std::vector<size_t> fairest_seating(const Field& field, std::vector<size_t> players,
                                    Random& random) {
  std::ranges::sort(players);
  std::vector<size_t> best;
  std::pair<int, uint64_t> least{INT32_MAX, 0};
  do {
    std::pair<int, uint64_t> cost{0, random.next()};
    for (int seat = 0; seat < std::ssize(players); ++seat) {
      const Field::Contender& contender = field[players[seat]];
      const int times = contender.times_in_seat[seat];
      cost.first += 8 * times * (times + 1) + (contender.last_seat == seat ? 1 : 0);
    }
    if (cost < least) best = players;
    least = std::min(least, cost);
  } while (std::next_permutation(players.begin(), players.end()));
  return best;
}

/// For round 1, deals the seeds round the tables like cards, so that the best do not all meet.
std::vector<size_t> deal_seeds(const std::vector<size_t>& seeds, size_t seats) {
  const std::vector<size_t> sizes = table_sizes(seeds.size(), seats);
  std::vector<size_t> order(seeds.size());
  auto next = seeds.begin();
  for (size_t seat = 0; seat < seats; ++seat) {
    for (size_t table = 0, first = 0; table < sizes.size(); first += sizes[table++]) {
      if (seat < sizes[table]) order[first + seat] = *next++;
    }
  }
  return order;
}

}  // namespace

Pairing pair_swiss_tables(const Field& field, uint64_t round, int seats, uint64_t seed) {
  std::vector<size_t> present = field.present_in(round);
  if (round == 1) present = deal_seeds(present, seats);
  Random random(split_mix(seed, round));
  Pairing pairing{round};
  std::vector<std::string> repeats;
  for (const auto& table : TableSearch(field, present, seats).best_tables(random, round == 1)) {
    pairing.tables.push_back({fairest_seating(field, table, random)});
    for (const size_t a : table) {
      for (const size_t b : table) {
        if (a < b && field.meetings(a, b) > 0)
          repeats.push_back(list_with_and({in_quotes(field.name(a)), in_quotes(field.name(b))}));
      }
    }
  }
  if (!repeats.empty())
    pairing.remarks.push_back(trn("{count} pair will meet again: {pairs}",
                                  "{count} pairs will meet again: {pairs}", repeats.size(),
                                  {{"pairs", join(repeats, "; ")}}));
  return pairing;
}

}  // namespace kavade
