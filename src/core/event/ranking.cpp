#include "event/ranking.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <functional>
#include <set>
#include <span>

#include "text/translation.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace kavade {
namespace {

using Group = std::span<Crosstable::Row>;

/// Adds up one player's Buchholz, Buchholz Cut 1 and Sonneborn-Berger scores. `worth` is an
/// opponent's points, and `tally` the player's results against them.
class OppositionSum {
 public:
  void add(double worth, Crosstable::Tally tally, bool was_given_up = false) {
    buchholz_ += tally.games * worth;
    sonneborn_berger_ += tally.points * worth;
    least_ = std::min(least_, std::pair(!was_given_up, std::min(tally.games, 1.0) * worth));
  }

  void write_to(Crosstable::Row& row) const {
    row.buchholz = round_sum(buchholz_);
    row.buchholz_cut1 = round_sum(buchholz_ - std::min(least_.second, buchholz_));
    row.sonneborn_berger = round_sum(sonneborn_berger_);
  }

 private:
  double buchholz_ = 0;
  double sonneborn_berger_ = 0;

  /// The contribution that Cut 1 drops: the lowest, but a round that the player gave up goes first.
  std::pair<bool, double> least_{true, INFINITY};
};

void add_opposition(std::map<size_t, Crosstable::Row>& rows, bool shares_points) {
  for (auto& [player, row] : rows) {
    OppositionSum sum;
    for (const auto& [opponent, meeting] : row.meetings)
      sum.add(rows.at(opponent).points, shares_points ? meeting.shared : meeting.all);
    sum.write_to(row);
  }
}

/// What each player is worth to their opponents. After the last round that they played, won by
/// no-show or had a full bye in, they are taken to have withdrawn, and a round with no opponent is
/// a draw.
std::map<size_t, double> adjusted_scores(const std::map<size_t, Crosstable::Row>& rows,
                                         const Crosstable& crosstable) {
  std::map<size_t, uint64_t> last_active;
  for (const PlayedGame& played : crosstable.played_games()) {
    played.for_each_player([&](int seat, size_t player) {
      const bool is_active =
          played.kind == PlayedGame::Kind::played || played.is_won_unplayed(seat);
      last_active[player] = std::max(last_active[player], is_active ? played.round : 0);
    });
  }
  std::map<size_t, double> scores;
  for (const auto& [player, last] : last_active)
    scores[player] =
        rows.at(player).points + static_cast<double>(crosstable.last_round() - last) / 2;
  for (const PlayedGame& played : crosstable.played_games()) {
    played.for_each_player([&](int seat, size_t player) {
      if (played.round > last_active[player])
        scores[player] -= played.kind == PlayedGame::Kind::bye ? played.result.points(seat) : 0.5;
    });
  }
  return scores;
}

/// Computes those tie-breaks with FIDE's treatment of unplayed rounds. A player's own unplayed
/// round counts as a game against a dummy with at most the player's points.
void add_swiss_opposition(std::map<size_t, Crosstable::Row>& rows, const Crosstable& crosstable) {
  const auto rounds = static_cast<double>(crosstable.last_round());
  std::map<size_t, std::set<uint64_t>> paired;
  for (const PlayedGame& played : crosstable.played_games())
    played.for_each_player(
        [&](int /*seat*/, size_t player) { paired[player].insert(played.round); });
  const std::map<size_t, double> adjusted = adjusted_scores(rows, crosstable);
  std::map<size_t, OppositionSum> sums;
  for (const PlayedGame& played : crosstable.played_games()) {
    played.for_each_player([&](int seat, size_t player) {
      double worth = rounds / 2;
      played.for_each_rival(seat, [&](int /*seat*/, size_t rival) { worth = adjusted.at(rival); });
      const bool was_played = played.kind == PlayedGame::Kind::played;
      const double score = played.result.points(seat);
      sums[player].add(was_played ? worth : std::min(worth, rows.at(player).points), {1, score},
                       !was_played && score < 1);
    });
  }
  for (auto& [player, row] : rows) {
    const double missed = rounds - static_cast<double>(paired.at(player).size());
    if (missed > 0) sums[player].add(std::min(row.points, rounds / 2), {missed, 0}, true);
    sums[player].write_to(row);
  }
}

/// Sorts a group by a key, highest first, and calls `visit` with each run that is level on it.
template <class Key, class Visit>
void split_by(Group group, Key key, Visit visit) {
  std::ranges::stable_sort(group, std::greater(), key);
  while (!group.empty()) {
    const auto level = std::invoke(key, group.front());
    const auto end = std::ranges::find_if(
        group, [&](const Crosstable::Row& row) { return std::invoke(key, row) != level; });
    const auto size = static_cast<size_t>(end - group.begin());
    visit(group.first(size));
    group = group.subspan(size);
  }
}

/// Orders players who are level, by applying the tie-breaks recursively, and sets their ranks.
class Ranker {
 public:
  Ranker(const Scoring& scoring, bool is_swiss_for_two, const Crosstable::Row* first)
      : scoring_(scoring), is_swiss_for_two_(is_swiss_for_two), first_(first) {}

  /// Ranks a group that is level on points and on every tie-break before number `tie_break`.
  void rank(Group group, size_t tie_break) const {
    assert(tie_break <= scoring_.tie_breaks.size());
    if (group.size() == 1 || tie_break == scoring_.tie_breaks.size()) {
      for (Crosstable::Row& row : group) row.rank = static_cast<size_t>(group.data() - first_) + 1;
      return;
    }
    const auto apply_next = [&](Group level) { rank(level, tie_break + 1); };
    switch (scoring_.tie_breaks[tie_break]) {
      case TieBreak::direct_encounter: return rank_by_encounters(group, tie_break);
      case TieBreak::buchholz: return split_by(group, &Crosstable::Row::buchholz, apply_next);
      case TieBreak::buchholz_cut1:
        return split_by(group, &Crosstable::Row::buchholz_cut1, apply_next);
      case TieBreak::sonneborn_berger:
        return split_by(group, &Crosstable::Row::sonneborn_berger, apply_next);
      case TieBreak::wins: return split_by(group, &Crosstable::Row::wins, apply_next);
    }
  }

 private:
  struct Encounters {
    double points = 0;
    size_t missing = 0;  ///< The others in the group whom the player has not met.
  };

  std::map<size_t, Encounters> encounters_within(Group group) const {
    std::map<size_t, Encounters> all;
    for (const Crosstable::Row& row : group) all[row.player].missing = group.size() - 1;
    for (const Crosstable::Row& row : group) {
      Encounters& own = all[row.player];
      for (const auto& [opponent, meeting] : row.meetings) {
        const Crosstable::Tally& any = scoring_.shares_points ? meeting.shared : meeting.all;
        const Crosstable::Tally& tally = is_swiss_for_two_ ? meeting.played : any;
        if (tally.games == 0 || !all.contains(opponent)) continue;
        own.points = round_sum(own.points + tally.points);
        --own.missing;
      }
    }
    return all;
  }

  /// Direct encounter applies if everyone in the group has met, and again to any smaller group that
  /// is still level. In a Swiss, a leader also goes first if no result of the missing games could
  /// catch them.
  void rank_by_encounters(Group group, size_t tie_break) const {
    const std::map<size_t, Encounters> all = encounters_within(group);
    const auto points = [&](const Crosstable::Row& row) { return all.at(row.player).points; };
    const auto best_possible = [&](const Crosstable::Row& row) {
      return points(row) + static_cast<double>(all.at(row.player).missing);
    };
    const auto record_points = [&] {
      for (Crosstable::Row& row : group)
        row.direct_encounter = row.direct_encounter.value_or(points(row));
    };
    const auto rank_subgroup = [&](Group level) {
      rank(level, level.size() < group.size() ? tie_break : tie_break + 1);
    };
    if (std::ranges::all_of(all, [](const auto& entry) { return entry.second.missing == 0; })) {
      record_points();
      return split_by(group, points, rank_subgroup);
    }
    Group rest = group;
    while (is_swiss_for_two_ && rest.size() > 1) {
      const auto leader = std::ranges::max_element(rest, {}, points);
      const auto could_catch = [&](const Crosstable::Row& row) {
        return best_possible(row) >= points(*leader);
      };
      if (std::ranges::count_if(rest, could_catch) > 1) break;
      std::rotate(rest.begin(), leader, leader + 1);
      record_points();
      rank_subgroup(rest.first(1));
      rest = rest.subspan(1);
    }
    rank_subgroup(rest);
  }

  const Scoring& scoring_;
  bool is_swiss_for_two_;
  const Crosstable::Row* first_;
};

}  // namespace

double round_sum(double sum) {
  // A game's scores are multiples of 1/144, and these stay exact.
  constexpr double finest = 144e6;
  return std::round(sum * finest) / finest;
}

std::optional<System> system_named(std::string_view name) {
  const auto found = std::ranges::find(system_names, squeezed(name), squeezed);
  if (found == system_names.end()) return std::nullopt;
  return static_cast<System>(found - system_names.begin());
}

Checked<std::vector<TieBreak>> parse_tie_breaks(std::string_view text) {
  std::vector<TieBreak> tie_breaks;
  if (squeezed(text) == "none") return tie_breaks;
  for (const std::string_view name : split(text, ',')) {
    const auto found = std::ranges::find(tie_break_names, squeezed(name), squeezed);
    if (found == tie_break_names.end()) {
      return Refusal{
          Code::bad_option_value,
          tr("unknown tie-break {name}; they are {names}, separated by commas, or none",
             {{"name", in_quotes(name)},
              {"names", list_with_and({tie_break_names.begin(), tie_break_names.end()})}})};
    }
    tie_breaks.push_back(static_cast<TieBreak>(found - tie_break_names.begin()));
  }
  return tie_breaks;
}

std::string tie_breaks_text(const std::vector<TieBreak>& tie_breaks) {
  std::vector<std::string> names(tie_breaks.size());
  std::ranges::transform(tie_breaks, names.begin(),
                         [](TieBreak each) { return tie_break_names[static_cast<size_t>(each)]; });
  return names.empty() ? "none" : join(names, ",");
}

bool Scoring::uses(TieBreak tie_break) const {
  return std::ranges::count(tie_breaks, tie_break) > 0;
}

Standings rank_players(const Crosstable& crosstable, const Scoring& scoring) {
  std::map<size_t, Crosstable::Row> by_player = crosstable.rows();
  for (auto& [player, row] : by_player)
    row.points = round_sum(scoring.shares_points ? row.shares : row.points);
  const bool is_swiss_for_two = scoring.system == System::swiss &&
                                crosstable.largest_table() <= 2 && crosstable.knows_rounds();
  if (is_swiss_for_two) {
    add_swiss_opposition(by_player, crosstable);
  } else {
    add_opposition(by_player, scoring.shares_points);
  }
  const bool is_knockout = scoring.system == System::knockout && crosstable.knows_rounds();
  const KnockoutRounds knockout(is_knockout ? crosstable.played_games()
                                            : std::vector<PlayedGame>());

  Standings rows;
  for (auto& [player, row] : by_player) {
    if (is_knockout) row.reached = knockout.round_reached(player);
    rows.push_back(std::move(row));
  }
  const Ranker ranker(scoring, is_swiss_for_two, rows.data());
  const auto merit = [&](const Crosstable::Row& row) {
    if (!is_knockout) return row.points;
    // Only the game for third place can be won after a loss.
    const bool is_third =
        knockout.tie_of(row.player, row.reached + 1).outcome == KnockoutRounds::Outcome::won;
    return static_cast<double>(row.reached) + (is_third ? 0.5 : 0);
  };
  split_by(rows, merit, [&](Group level) { ranker.rank(level, 0); });
  return rows;
}

void add_ratings(Standings& rows) {
  // Players are fitted in the order of their numbers, so that the ranking cannot affect the fit.
  std::map<size_t, Crosstable::Row*> rated;
  for (Crosstable::Row& row : rows) {
    const auto was_played = [](const auto& meeting) { return meeting.second.rated.games > 0; };
    if (std::ranges::any_of(row.meetings, was_played)) rated.emplace(row.player, &row);
  }
  std::map<size_t, size_t> places;
  for (const auto& [player, row] : rated) places.emplace(player, places.size());
  std::vector<std::vector<HeadToHead>> results(places.size());
  for (const auto& [player, row] : rated) {
    for (const auto& [opponent, meeting] : row->meetings) {
      if (meeting.rated.games == 0) continue;
      results[places.at(player)].push_back(
          {places.at(opponent), meeting.rated.games, meeting.rated.points});
    }
  }
  const std::vector<Rating> ratings = fit_ratings(results);
  for (const auto& [player, row] : rated) row->rating = ratings[places.at(player)];
}

}  // namespace kavade
