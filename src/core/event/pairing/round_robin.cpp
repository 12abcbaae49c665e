// Round-robin pairing by the Berger tables. Entrants are numbered by seed, and an odd field gets an
// empty place whose opponent sits out.

#include <cassert>

#include "event/pairing/field.hpp"
#include "text/translation.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

/// One round of the Berger table, by the circle method. Places and rounds count from 0. The last
/// place stays fixed, and the others move half-way round the circle each round.
std::vector<std::pair<size_t, size_t>> berger_round(size_t places, size_t round) {
  assert(places % 2 == 0 && round + 1 < places);
  const size_t circle = places - 1;
  const size_t pivot = round * (places / 2) % circle;
  std::vector<std::pair<size_t, size_t>> pairs{round % 2 == 0 ? std::pair(pivot, circle)
                                                              : std::pair(circle, pivot)};
  for (size_t step = 1; step < places / 2; ++step)
    pairs.emplace_back((pivot + step) % circle, (pivot + circle - step) % circle);
  return pairs;
}

}  // namespace

Pairing pair_round_robin(const Field& field) {
  const std::vector<size_t> seeds = field.list().seeds();
  const size_t places = seeds.size() + seeds.size() % 2;
  Pairing next = Pairing::over(tr("the round robin is complete"));
  // All the remaining rounds are checked, from the last to the next, so that a change to the list
  // that would cause a rematch is caught while it can still be undone.
  for (uint64_t round = places - 1; round > field.crosstable().last_round(); --round) {
    Pairing pairing{round};
    for (const auto& [first, second] : berger_round(places, round - 1)) {
      std::vector<size_t> players;
      for (const size_t place : {first, second}) {
        if (place < seeds.size() && field.list().entrants[seeds[place]].plays_in(round))
          players.push_back(seeds[place]);
      }
      if (players.size() == 2 && field.meetings(players[0], players[1]) > 0) {
        return Pairing::blocked(
            tr("{name} and {other} would have a rematch in round {round}; a round robin needs the "
               "list that it began with, in the same order and with the same ratings",
               {{"name", in_quotes(field.name(players[0]))},
                {"other", in_quotes(field.name(players[1]))},
                {"round", round}}));
      }
      if (!players.empty())
        pairing.tables.push_back(
            {.players = players, .sits_out = std::max(first, second) == seeds.size()});
    }
    if (!std::ranges::all_of(pairing.tables, &Pairing::Table::sits_out)) next = std::move(pairing);
  }
  return next;
}

}  // namespace kavade
