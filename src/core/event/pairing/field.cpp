#include "event/pairing/field.hpp"

#include <cassert>
#include <cmath>

#include "event/ranking.hpp"
#include "text/names.hpp"

namespace kavade {

Field::Field(const EntryList& list, const Crosstable& crosstable, int seats,
             std::optional<size_t> apart)
    : list_(list),
      crosstable_(crosstable),
      contenders_(list.entrants.size()),
      meetings_(contenders_.size() * contenders_.size()) {
  std::vector<size_t> order = list.seeds();
  std::map<std::string, size_t> clubs{{"", 0}};
  if (!apart) apart = list.affiliation_column();
  for (size_t seed = 0; seed < order.size(); ++seed) {
    Contender& contender = contenders_[order[seed]];
    contender.seed = seed;
    const std::string club = apart ? list.entrants[order[seed]].details[*apart] : "";
    contender.club = clubs.emplace(name_key(club), clubs.size()).first->second;
  }

  std::vector<size_t> ranks(order.size(), order.size());
  for (const Crosstable::Row& row :
       rank_players(crosstable, {.system = System::swiss, .shares_points = true})) {
    assert(row.player < contenders_.size());
    contenders_[row.player].points = static_cast<int>(std::lround(win * row.points));
    ranks[row.player] = row.rank;
  }
  std::ranges::stable_sort(order, {}, [&](size_t entrant) { return ranks[entrant]; });
  for (size_t place = 0; place < order.size(); ++place) contenders_[order[place]].place = place;

  std::vector<PlayedGame> played_games = crosstable.played_games();
  std::ranges::stable_sort(played_games, {}, &PlayedGame::round);
  for (const PlayedGame& played : played_games) {
    played.for_each_player([&](int seat, size_t player) {
      assert(player < contenders_.size());
      Contender& contender = contenders_[player];
      const bool follows_last =
          std::exchange(contender.last_round, played.round) + 1 == played.round;
      if (played.kind == PlayedGame::Kind::bye) ++contender.byes;
      contender.has_had_free_point |= contender.byes > 0 || played.is_won_unplayed(seat);
      const int rounds_before = std::exchange(contender.rounds_running, 0);
      if (played.kind == PlayedGame::Kind::played && !played.absent[seat]) {
        ++contender.times_in_seat[seat];
        const bool keeps_seat = std::exchange(contender.last_seat, seat) == seat;
        contender.games_running = keeps_seat ? contender.games_running + 1 : 1;
        contender.rounds_running = keeps_seat && follows_last ? rounds_before + 1 : 1;
        if (played.seats_present() < seats) ++contender.small_tables;
      }
      played.for_each_rival(seat, [&](int /*seat*/, size_t rival) {
        uint8_t& count = meetings_[player * contenders_.size() + rival];
        if (count < UINT8_MAX) ++count;
      });
    });
  }
}

std::vector<size_t> Field::present_in(uint64_t round) const {
  std::vector<size_t> present = list_.seeds();
  std::erase_if(present, [&](size_t entrant) { return !list_.entrants[entrant].plays_in(round); });
  std::ranges::stable_sort(present, std::greater(),
                           [&](size_t entrant) { return contenders_[entrant].points; });
  return present;
}

std::pair<uint32_t, uint32_t> Field::cost_of_runs(size_t first, size_t second) const {
  std::pair<uint32_t, uint32_t> runs;
  for (const auto& [entrant, seat] : {std::pair(first, 0), std::pair(second, 1)}) {
    const Contender& contender = contenders_[entrant];
    if (contender.last_seat != seat || contender.games_running < 2) continue;
    ++(contender.rounds_running >= 2 && contender.last_round == crosstable_.last_round()
           ? runs.first
           : runs.second);
  }
  return runs;
}

uint32_t Field::cost_of_seats(size_t first, size_t second) const {
  const auto cost = [&](size_t entrant, int seat) {
    const Contender& contender = contenders_[entrant];
    const int lead =
        std::clamp(contender.times_in_seat[seat] + 1 - contender.times_in_seat[1 - seat], -15, 15);
    return static_cast<uint32_t>(lead * lead + (contender.last_seat == seat ? 1 : 0));
  };
  return cost(first, 0) + cost(second, 1);
}

}  // namespace kavade
