#include "tournament/knockout_rounds.hpp"

namespace kavade {

KnockoutRounds::KnockoutRounds(const std::vector<Sitting>& sittings) {
  for (const Sitting& sitting : sittings) {
    sitting.for_each_player([&](int seat, size_t player) {
      double best_rival = 0;
      sitting.for_each_rival(seat, [&](int rivals_seat, size_t /*rival*/) {
        best_rival = std::max(best_rival, sitting.result.points(rivals_seat));
      });
      Tie& tie = ties_[player][sitting.round];
      const double points = sitting.result.points(seat);
      tie.lead += points - best_rival;
      // A double forfeit puts both out.
      tie.outcome = tie.lead < 0 || (tie.lead == 0 && points + best_rival == 0) ? Outcome::lost
                                                                                : Outcome::level;
      if (tie.lead > 0) tie.outcome = Outcome::won;
      tie.last_seat = seat;
      tie.table = sitting.table;
    });
  }
}

KnockoutRounds::Tie KnockoutRounds::tie_of(size_t player, uint64_t round) const {
  const auto own = ties_.find(player);
  return own != ties_.end() && own->second.contains(round) ? own->second.at(round) : Tie{};
}

uint64_t KnockoutRounds::round_reached(size_t player) const {
  uint64_t reached = 0;
  for (const auto& [round, tie] : ties_.at(player)) {
    if (tie.outcome != Outcome::won) return round;
    reached = round + 1;
  }
  return reached;
}

}  // namespace kavade
