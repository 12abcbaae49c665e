#include "referee/scoreboard.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "system/failure.hpp"

namespace kavade {

std::optional<double> Scoreboard::Standing::score() const {
  const uint64_t encounters = wins + draws + losses;
  return encounters > 0 ? std::optional(points() / static_cast<double>(encounters)) : std::nullopt;
}

void check_sprt_applies(const std::optional<Sprt>& sprt, size_t engines, int seats) {
  if (sprt && (engines != 2 || seats != 2))
    throw Failure("--sprt tests two engines in a game for two");
}

GameSummary::GameSummary(const Record& record)
    : result(record.result.value()),
      termination(parse_termination(record.termination)),
      blames_machine(!record.tag(overload_tag).empty()),
      fingerprint(record.fingerprint()) {}

void Scoreboard::add(const Fixture& fixture, const GameSummary& game) {
  const auto& [result, termination, blames_machine, fingerprint] = game;
  ++games_;
  ++terminations_[std::string(name_of(termination))];
  machine_forfeits_ += blames_machine ? 1 : 0;
  distinct_.insert(fingerprint);
  OpenGroup& group = open_groups_[fixture.group];
  const bool is_forfeit =
      termination >= Termination::time_forfeit && termination <= Termination::crash;
  const auto* seated = fixture.engines.data();
  for (int seat = 0; seat < result.seats; ++seat) {
    assert(seated[seat] < standings_.size());
    Standing& standing = standings_[seated[seat]];
    if (std::count(seated, seated + seat, seated[seat]) == 0) ++standing.games;
    if (is_forfeit && result.half_points[seat] == 0) ++standing.forfeits;
    for (int rival = 0; rival < result.seats; ++rival) {
      if (seated[rival] == seated[seat]) continue;
      const double score = result.score_against(seat, rival);
      ++(score == 1 ? standing.wins : score == 0 ? standing.losses : standing.draws);
      group.encounters[seated[seat]].add(score);
    }
  }
  if (++group.games < group_size_) return;
  close_group(group);
  open_groups_.erase(fixture.group);
}

uint64_t Scoreboard::games_in_open_groups() const {
  uint64_t games = 0;
  for (const auto& [number, group] : open_groups_) games += group.games;
  return games;
}

void Scoreboard::close_group(const OpenGroup& group) {
  for (const auto& [engine, encounters] : group.encounters) {
    standings_[engine].groups.add(encounters.mean());
  }
  if (standings_.size() != 2 || group.encounters.at(0).size() != 2) return;
  ++pairs_[static_cast<size_t>(std::lround(4 * group.encounters.at(0).mean()))];
  if (!sprt_ || verdict_ != Verdict::open) return;
  log_likelihood_ratio_ = sprt_->log_likelihood_ratio(pairs_);
  if (log_likelihood_ratio_ >= sprt_->upper_bound()) verdict_ = Verdict::accepts_h1;
  if (log_likelihood_ratio_ <= sprt_->lower_bound()) verdict_ = Verdict::accepts_h0;
}

}  // namespace kavade
