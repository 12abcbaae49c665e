#include "tournament/league.hpp"

#include <algorithm>
#include <tuple>

namespace kavade {
namespace {

void rate(std::vector<League::Row>& rows) {
  std::map<size_t, size_t> places;
  for (const League::Row& row : rows) {
    const auto was_played = [](const auto& meeting) { return meeting.second.rated.games > 0; };
    if (std::ranges::any_of(row.meetings, was_played)) places.emplace(row.player, places.size());
  }
  std::vector<std::vector<HeadToHead>> results(places.size());
  for (const League::Row& row : rows) {
    for (const auto& [opponent, meeting] : row.meetings) {
      if (meeting.rated.games == 0) continue;
      results[places.at(row.player)].push_back(
          {places.at(opponent), meeting.rated.games, meeting.rated.score});
    }
  }
  const std::vector<Rating> ratings = fit_ratings(results);
  for (League::Row& row : rows) {
    if (places.contains(row.player)) row.rating = ratings[places.at(row.player)];
  }
}

auto merit_of(const League::Row& row) {
  return std::tuple(row.points, row.direct_encounter, row.buchholz, row.sonneborn_berger);
}

}  // namespace

void League::add(std::span<const std::optional<size_t>> players, const Result& result,
                 Occasion occasion) {
  ++games_;
  const bool is_rated = occasion == Occasion::played && result.is_possible();
  const auto scores = std::span(result.halves).first(static_cast<size_t>(result.seats));
  const uint8_t best = std::ranges::max(scores);
  const bool is_shared = std::ranges::count(scores, best) > 1;
  for (int seat = 0; seat < result.seats; ++seat) {
    if (!players[seat]) continue;
    Row& row = rows_[*players[seat]];
    row.player = *players[seat];
    ++row.games;
    // Half of what a win is worth, as for a half-point bye, is a draw even where it is the best.
    const bool is_win =
        !is_shared &&
        result.points(seat) > (occasion == Occasion::bye ? 0.5 : (result.seats - 1) / 2.0);
    ++(scores[seat] < best || best == 0 ? row.losses : is_win ? row.wins : row.draws);
    row.points += result.points(seat);
    for (int rival = 0; rival < result.seats && occasion != Occasion::bye; ++rival) {
      if (!players[rival] || players[rival] == players[seat]) continue;
      Meeting& meeting = row.meetings[*players[rival]];
      ++meeting.games;
      meeting.points += result.score_against(seat, rival);
      // However many seats it has, one game is one game's worth of evidence.
      const double weight = is_rated ? 1.0 / (result.seats - 1) : 0;
      meeting.rated.games += weight;
      meeting.rated.score += weight * result.score_against(seat, rival);
    }
  }
}

bool League::have_met(size_t player, size_t other) const {
  return rows_.contains(player) && rows_.at(player).meetings.contains(other);
}

std::vector<League::Row> League::ranked() const {
  struct Tie {
    uint64_t players = 0;
    uint64_t pairs_met = 0;  ///< Counted from both sides.
  };
  std::map<double, Tie> ties;
  std::vector<Row> rows;
  for (const auto& [player, entered] : rows_) {
    Row& row = rows.emplace_back(entered);
    Tie& tie = ties[row.points];
    ++tie.players;
    double among_tied = 0;
    for (const auto& [opponent, meeting] : row.meetings) {
      const double theirs = rows_.at(opponent).points;
      row.buchholz += static_cast<double>(meeting.games) * theirs;
      row.sonneborn_berger += meeting.points * theirs;
      if (theirs != row.points) continue;
      among_tied += meeting.points;
      ++tie.pairs_met;
    }
    row.direct_encounter = among_tied;
  }
  for (Row& row : rows) {
    const auto [players, pairs_met] = ties[row.points];
    if (players == 1 || pairs_met < players * (players - 1)) row.direct_encounter.reset();
  }
  rate(rows);
  std::ranges::stable_sort(rows, std::greater(), merit_of);
  for (size_t index = 0; index < rows.size(); ++index) {
    const bool is_level = index > 0 && merit_of(rows[index]) == merit_of(rows[index - 1]);
    rows[index].rank = is_level ? rows[index - 1].rank : index + 1;
  }
  return rows;
}

}  // namespace kavade
