#include "event/teams.hpp"

#include <algorithm>
#include <functional>

#include "record/claims.hpp"
#include "text/translation.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

struct Contender {
  Team team;
  std::vector<size_t> ranks;  ///< Of all its members, counted or not.

  void count(const Crosstable::Row& row) {
    auto member = std::ranges::find(team.members, row.player, &Team::Member::player);
    if (member == team.members.end()) member = team.members.insert(member, {row.player, 0});
    member->points = round_sum(member->points + row.points);
    team.points = round_sum(team.points + row.points);
  }

  bool is_ahead_of(const Contender& other) const {
    return team.points != other.team.points ? team.points > other.team.points : ranks < other.ranks;
  }
};

}  // namespace

TeamIndex::TeamIndex(const EntryList& list, const TeamRule& rule) {
  for (const Entrant& entrant : list.entrants) {
    const std::string& name = entrant.details[rule.column];
    of_entrant.push_back(names_nobody(name) ? std::nullopt
                                            : std::optional(names.find_or_add(name)));
  }
}

std::vector<Team> rank_teams(std::span<const Standings> tables, const TeamIndex& index,
                             const TeamRule& rule) {
  std::vector<Contender> contenders(index.names.size());
  for (const Standings& table : tables) {
    std::vector<uint64_t> seen(contenders.size());
    // A knockout is not in the order of points.
    std::vector<std::reference_wrapper<const Crosstable::Row>> rows(table.begin(), table.end());
    std::ranges::stable_sort(rows, std::greater(), &Crosstable::Row::points);
    for (const Crosstable::Row& row : rows) {
      const auto team =
          row.player < index.of_entrant.size() ? index.of_entrant[row.player] : std::nullopt;
      if (!team) continue;
      Contender& contender = contenders[*team];
      contender.team.name = index.names.name(*team);
      contender.ranks.push_back(row.rank);
      if (seen[*team]++ < rule.best.value_or(UINT64_MAX)) contender.count(row);
    }
  }
  std::erase_if(contenders, [](const Contender& contender) { return contender.ranks.empty(); });
  for (Contender& contender : contenders) {
    // A team that has run out of members is behind one that has another.
    contender.ranks.push_back(SIZE_MAX);
    std::ranges::sort(contender.ranks);
    std::ranges::stable_sort(contender.team.members, std::greater(), &Team::Member::points);
  }
  std::ranges::stable_sort(contenders, &Contender::is_ahead_of);
  std::vector<Team> teams;
  for (size_t place = 0; place < contenders.size(); ++place) {
    const bool is_level = place > 0 && !contenders[place - 1].is_ahead_of(contenders[place]);
    const size_t rank = is_level ? teams.back().rank : place + 1;
    teams.emplace_back(contenders[place].team).rank = rank;
  }
  return teams;
}

std::vector<std::string> team_warnings(const EntryList& list, const TeamRule& rule) {
  const TeamIndex index(list, rule);
  std::vector<std::string> warnings;
  if (const auto first = std::ranges::find(index.of_entrant, std::optional<size_t>());
      first != index.of_entrant.end()) {
    const auto others = std::count(first + 1, index.of_entrant.end(), std::nullopt);
    const std::string& column = list.columns[rule.column];
    const std::string name = in_quotes(list.entrants[first - index.of_entrant.begin()].name);
    warnings.push_back(others == 0
                           ? tr("no {column} is given for {name}, whose points count for no team",
                                {{"column", column}, {"name", name}})
                           : trn("no {column} is given for {name} and {count} other, whose points "
                                 "count for no team",
                                 "no {column} is given for {name} and {count} others, whose points "
                                 "count for no team",
                                 others, {{"column", column}, {"name", name}}));
  }
  for (const auto& [one, other] : index.names.close_names())
    warnings.push_back(tr("{name} and {other} count as two teams; are they one?",
                          {{"name", in_quotes(index.names.name(one))},
                           {"other", in_quotes(index.names.name(other))}}));
  return warnings;
}

}  // namespace kavade
