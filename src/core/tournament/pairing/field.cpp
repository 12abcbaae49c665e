#include "tournament/pairing/field.hpp"

#include <cassert>
#include <cmath>

#include "text/names.hpp"
#include "tournament/ranking.hpp"

namespace kavade {

Field::Field(const EntryList& list, const Crosstable& crosstable, int seats)
    : list_(list),
      crosstable_(crosstable),
      contenders_(list.entrants.size()),
      meetings_(contenders_.size() * contenders_.size()) {
  std::vector<size_t> order = list.seeds();
  std::map<std::string, size_t> clubs{{"", 0}};
  const auto club_column = list.find_column("Club");
  for (size_t seed = 0; seed < order.size(); ++seed) {
    Contender& contender = contenders_[order[seed]];
    contender.seed = seed;
    const std::string club = club_column ? list.entrants[order[seed]].details[*club_column] : "";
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
      contender.last_round = played.round;
      if (played.kind == PlayedGame::Kind::bye) ++contender.byes;
      if (played.kind == PlayedGame::Kind::played) {
        ++contender.times_in_seat[seat];
        contender.last_seat = seat;
        if (played.result.seats < seats) ++contender.small_tables;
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

uint32_t Field::cost_of_seats(size_t first, size_t second) const {
  const auto cost = [&](size_t entrant, int seat) {
    const Contender& contender = contenders_[entrant];
    const int lead =
        std::clamp(contender.times_in_seat[seat] + 1 - contender.times_in_seat[1 - seat], -99, 99);
    return static_cast<uint32_t>(lead * lead + (contender.last_seat == seat ? 1 : 0));
  };
  return cost(first, 0) + cost(second, 1);
}

}  // namespace kavade
