// Single-elimination pairing. No bracket is stored: it is rebuilt from round 1 and the results each
// time. A tie that is level is played again with the seats swapped.

#include <algorithm>
#include <bit>
#include <set>

#include "event/crosstable.hpp"
#include "event/pairing/field.hpp"
#include "text/translation.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

/// The players left in a round. Places 0 and 1 meet, then 2 and 3, and so on, and the winners keep
/// that order. An empty place gives its opponent a bye.
using Bracket = std::vector<std::optional<size_t>>;

/// Standard seeding: the first seed meets the last, and the top two can meet only in the final. The
/// size is a power of two, so any byes go to the top seeds.
Bracket seeded_bracket(const std::vector<size_t>& seeds) {
  std::vector<size_t> order{0};
  while (order.size() < seeds.size()) {
    std::vector<size_t> doubled;
    for (const size_t seed : order)
      doubled.insert(doubled.end(), {seed, 2 * order.size() - 1 - seed});
    order = std::move(doubled);
  }
  Bracket bracket;
  for (const size_t seed : order)
    bracket.push_back(seed < seeds.size() ? std::optional(seeds[seed]) : std::nullopt);
  return bracket;
}

/// The bracket of round 1. It is the seeded one, unless round 1 was played with other ties, as when
/// the list has since changed. Then it is those ties, in the order of their tables.
Bracket first_bracket(const Field& field) {
  std::vector<PlayedGame> first_round = field.crosstable().played_games();
  std::erase_if(first_round, [](const PlayedGame& played) { return played.round != 1; });
  std::ranges::stable_sort(first_round, {}, &PlayedGame::table);
  std::set<size_t> placed;
  Bracket as_played;
  for (const PlayedGame& played : first_round) {
    played.for_each_player([&](int /*seat*/, size_t player) {
      if (placed.insert(player).second) as_played.emplace_back(player);
    });
    as_played.resize(as_played.size() + as_played.size() % 2);
  }
  std::vector<size_t> seeds = field.list().seeds();
  std::erase_if(seeds, [&](size_t entrant) {
    return !field.list().entrants[entrant].plays_in(1) && !placed.contains(entrant);
  });
  const auto ties_of = [](const Bracket& bracket) {
    std::set<std::set<std::optional<size_t>>> ties;
    for (size_t place = 0; place + 1 < bracket.size(); place += 2)
      ties.insert({bracket[place], bracket[place + 1]});
    return ties;
  };
  Bracket seeded = seeded_bracket(seeds);
  if (std::ranges::includes(ties_of(seeded), ties_of(as_played))) return seeded;
  as_played.resize(std::bit_ceil(as_played.size()));
  return as_played;
}

/// A director may swap players by hand, so whoever met in the round are put into one tie.
void follow_played_ties(Bracket& bracket, const Field& field, uint64_t round) {
  for (const PlayedGame& played : field.crosstable().played_games()) {
    if (played.round != round) continue;
    std::vector<size_t> places;
    played.for_each_player([&](int /*seat*/, size_t player) {
      const auto found = std::ranges::find(bracket, std::optional(player));
      if (found != bracket.end()) places.push_back(found - bracket.begin());
    });
    if (places.size() != 2) continue;
    // The one who stayed at their own table keeps their place.
    if (places[1] / 2 + 1 == played.table) std::swap(places[0], places[1]);
    std::swap(bracket[places[0] ^ 1U], bracket[places[1]]);
  }
}

/// Seats those of a tie who still have a game to play in the round. There may be none.
Pairing::Table table_for(const Bracket& tie, uint64_t number, uint64_t round,
                         const KnockoutRounds& rounds, const Field& field) {
  using Outcome = KnockoutRounds::Outcome;
  std::vector<size_t> players;
  for (const std::optional<size_t>& player : tie) {
    if (!player) continue;
    const Outcome outcome = rounds.tie_of(*player, round).outcome;
    if (outcome == Outcome::won) return {};
    if (outcome == Outcome::level ||
        (outcome == Outcome::unplayed && field.list().entrants[*player].plays_in(round)))
      players.push_back(*player);
  }
  if (players.empty()) return {};
  const KnockoutRounds::Tie so_far = rounds.tie_of(players.front(), round);
  const auto seating_cost = [&](size_t first, size_t second) {
    return std::pair(field.cost_of_seats(first, second), field[first].seed);
  };
  if (so_far.outcome == Outcome::level ? so_far.last_seat == 0
                                       : seating_cost(players.back(), players.front()) <
                                             seating_cost(players.front(), players.back()))
    std::ranges::reverse(players);
  return {players, so_far.table > 0 ? so_far.table : number, so_far.games};
}

}  // namespace

Pairing pair_knockout(const Field& field, bool third_place) {
  using Outcome = KnockoutRounds::Outcome;
  const KnockoutRounds rounds(field.crosstable().played_games());
  Bracket bracket = first_bracket(field);
  std::vector<std::string> remarks;
  for (size_t entrant = 0; entrant < field.list().entrants.size(); ++entrant) {
    if (std::ranges::count(bracket, std::optional(entrant)) == 0)
      remarks.push_back(tr("{name} is not in round 1, and so not in the knockout",
                           {{"name", in_quotes(field.name(entrant))}}));
  }
  Bracket losers;
  for (uint64_t round = 1; bracket.size() > 1; ++round) {
    follow_played_ties(bracket, field, round);
    Pairing pairing{round, {}, remarks};
    for (size_t tie = 0; 2 * tie < bracket.size(); ++tie)
      pairing.tables.push_back(
          table_for({bracket[2 * tie], bracket[2 * tie + 1]}, tie + 1, round, rounds, field));
    if (bracket.size() == 2 && losers.size() == 2) {
      Pairing::Table table = table_for(losers, 2, round, rounds, field);
      if (table.players.size() == 2 && (third_place || table.replay > 0))
        pairing.tables.push_back(std::move(table));
    }
    std::erase_if(pairing.tables,
                  [](const Pairing::Table& table) { return table.players.empty(); });
    if (!pairing.tables.empty()) return pairing;
    Bracket winners(bracket.size() / 2);
    losers.clear();
    for (size_t place = 0; place < bracket.size(); ++place) {
      const Outcome outcome = rounds.tie_of(bracket[place].value_or(SIZE_MAX), round).outcome;
      if (outcome == Outcome::won) winners[place / 2] = bracket[place];
      if (outcome == Outcome::lost) losers.push_back(bracket[place]);
    }
    bracket = std::move(winners);
  }
  const std::optional<size_t> champion = bracket.front();
  return Pairing::over(
      champion ? tr("{name} has won the knockout", {{"name", in_quotes(field.name(*champion))}})
               : tr("nobody is left in the knockout"));
}

}  // namespace kavade
