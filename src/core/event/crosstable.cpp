#include "event/crosstable.hpp"

#include <algorithm>
#include <cassert>
#include <span>

namespace kavade {

double PlayedGame::score_against(int seat, int rival) const {
  if (absent.none()) return result.score_against(seat, rival);
  const int lead = result.half_points[seat] - result.half_points[rival];
  return lead == 0 ? 0.5 : static_cast<double>(lead > 0);
}

void Crosstable::add(PlayedGame played) {
  count(played);
  uint64_t next_round = 1;
  played.for_each_player([&](int /*seat*/, size_t player) {
    next_round = std::max(next_round, last_rounds_[player] + 1);
  });
  if (played.round == 0) played.round = next_round;
  played.for_each_player([&](int /*seat*/, size_t player) {
    last_rounds_[player] = std::max(last_rounds_[player], played.round);
  });
  last_round_ = std::max(last_round_, played.round);
  if (played.kind < PlayedGame::Kind::bye)
    last_round_begun_ = std::max(last_round_begun_, played.round);
  played_games_.push_back(played);
}

void Crosstable::add_to_totals(const PlayedGame& played) {
  knows_rounds_ = false;
  count(played);
}

void Crosstable::count(const PlayedGame& played) {
  if (played.kind == PlayedGame::Kind::sat_out)
    return played.for_each_player(
        [&](int /*seat*/, size_t player) { rows_[player].player = player; });
  ++games_;
  const Result& result = played.result;
  assert(result.seats > 0 && result.seats <= max_seats);
  const bool is_bye = played.kind == PlayedGame::Kind::bye;
  const bool was_played = played.kind == PlayedGame::Kind::played;
  if (!is_bye) {
    min_seats_ = std::min(min_seats_, result.seats);
    max_seats_ = std::max(max_seats_, result.seats);
  }
  const auto scores = std::span(result.half_points).first(static_cast<size_t>(result.seats));
  const uint8_t best = std::ranges::max(scores);
  const bool is_shared = std::ranges::count(scores, best) > 1;
  played.for_each_player([&](int seat, size_t player) {
    Row& row = rows_[player];
    row.player = player;
    ++row.games;
    has_player_in_two_seats_ |= std::ranges::count(played.players, played.players[seat]) > 1;
    // A best score of only half a win, such as a half-point bye, counts as a draw.
    const bool is_win = !is_shared && (is_bye ? result.points(seat) : result.share(seat)) > 0.5;
    ++(scores[seat] < best || best == 0 ? row.losses : is_win ? row.wins : row.draws);
    row.points += result.points(seat);
    row.shares += played.share(seat);
    played.for_each_rival(seat, [&](int rivals_seat, size_t rival) {
      const auto count = [&](Tally& tally, double weight) {
        tally.games += weight;
        tally.points += weight * played.score_against(seat, rivals_seat);
      };
      // However many seats it has, one game is one game's worth of evidence.
      const double share = 1.0 / (played.seats_present() - 1);
      Meeting& meeting = row.meetings[rival];
      count(meeting.all, 1);
      count(meeting.shared, share);
      if (was_played) count(meeting.played, 1);
      if (played.is_rated()) count(meeting.rated, share);
    });
  });
}

bool Crosstable::have_met(size_t player, size_t other) const {
  return rows_.contains(player) && rows_.at(player).meetings.contains(other);
}

KnockoutRounds::KnockoutRounds(const std::vector<PlayedGame>& played_games) {
  for (const PlayedGame& played : played_games) {
    played.for_each_player([&](int seat, size_t player) {
      double best_rival = 0;
      played.for_each_rival(seat, [&](int rivals_seat, size_t /*rival*/) {
        best_rival = std::max(best_rival, played.result.points(rivals_seat));
      });
      Tie& tie = ties_[player][played.round];
      const double points = played.result.points(seat);
      tie.lead += points - best_rival;
      // A double forfeit puts both out.
      tie.outcome = tie.lead < 0 || (tie.lead == 0 && points + best_rival == 0) ? Outcome::lost
                                                                                : Outcome::level;
      if (tie.lead > 0) tie.outcome = Outcome::won;
      tie.last_seat = seat;
      tie.table = played.table;
      ++tie.games;
    });
  }
  for (const auto& [player, ties] : ties_) {
    for (const auto& [round, tie] : ties) winners_[round] += tie.outcome == Outcome::won ? 1 : 0;
  }
}

KnockoutRounds::Tie KnockoutRounds::tie_of(size_t player, uint64_t round) const {
  const auto own = ties_.find(player);
  return own != ties_.end() && own->second.contains(round) ? own->second.at(round) : Tie{};
}

bool KnockoutRounds::play_for_third(size_t one, size_t other, uint64_t round) const {
  return tie_of(one, round - 1).outcome == Outcome::lost &&
         tie_of(other, round - 1).outcome == Outcome::lost && winners_.at(round - 1) == 2;
}

uint64_t KnockoutRounds::round_reached(size_t player) const {
  uint64_t reached = 0;
  for (const auto& [round, tie] : ties_.at(player)) {
    if (reached > 0 && round > reached) break;
    if (tie.outcome != Outcome::won) return round;
    reached = round + 1;
  }
  return reached;
}

}  // namespace kavade
