#include "tournament/league.hpp"

#include <algorithm>
#include <span>

namespace kavade {

void League::add(Sitting sitting) {
  add_to_totals(sitting);
  if (sittings_.size() == most_sittings) return;
  uint64_t next_round = 1;
  sitting.for_each_player([&](int /*seat*/, size_t player) {
    next_round = std::max(next_round, last_rounds_[player] + 1);
  });
  if (sitting.round == 0) sitting.round = next_round;
  sitting.for_each_player([&](int /*seat*/, size_t player) {
    last_rounds_[player] = std::max(last_rounds_[player], sitting.round);
  });
  last_round_ = std::max(last_round_, sitting.round);
  sittings_.push_back(sitting);
}

void League::add_to_totals(const Sitting& sitting) {
  ++games_;
  const Result& result = sitting.result;
  const bool is_bye = sitting.occasion == Sitting::Occasion::bye;
  const bool was_played = sitting.occasion == Sitting::Occasion::played;
  if (!is_bye) {
    least_seats_ = std::min(least_seats_, result.seats);
    most_seats_ = std::max(most_seats_, result.seats);
  }
  const auto scores = std::span(result.halves).first(static_cast<size_t>(result.seats));
  const uint8_t best = std::ranges::max(scores);
  const bool is_shared = std::ranges::count(scores, best) > 1;
  sitting.for_each_player([&](int seat, size_t player) {
    Row& row = rows_[player];
    row.player = player;
    ++row.games;
    // Half of what a win is worth, as for a half-point bye, is a draw even where it is the best.
    const bool is_win =
        !is_shared && result.points(seat) > (is_bye ? 0.5 : (result.seats - 1) / 2.0);
    ++(scores[seat] < best || best == 0 ? row.losses : is_win ? row.wins : row.draws);
    row.points += result.points(seat);
    row.shares += sitting.share(seat);
    sitting.for_each_rival(seat, [&](int rivals_seat, size_t rival) {
      const auto count = [&](Tally& tally, double weight) {
        tally.games += weight;
        tally.points += weight * result.score_against(seat, rivals_seat);
      };
      // However many seats it has, one game is one game's worth of evidence.
      const double share = 1.0 / (result.seats - 1);
      Meeting& meeting = row.meetings[rival];
      count(meeting.all, 1);
      count(meeting.shared, share);
      if (was_played) count(meeting.played, 1);
      if (was_played && result.is_possible()) count(meeting.rated, share);
    });
  });
}

bool League::have_met(size_t player, size_t other) const {
  return rows_.contains(player) && rows_.at(player).meetings.contains(other);
}

}  // namespace kavade
