#include "referee/scoreboard.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <numeric>

#include "record/forfeits.hpp"
#include "system/failure.hpp"

namespace kavade {

std::optional<double> Scoreboard::Tally::score() const {
  const uint64_t encounters = wins + draws + losses;
  return encounters > 0 ? std::optional(static_cast<double>(2 * wins + draws) /
                                        static_cast<double>(2 * encounters))
                        : std::nullopt;
}

void check_sprt_applies(const std::optional<Sprt>& sprt, size_t engines, int seats) {
  if (sprt && (engines != 2 || seats != 2))
    throw Failure("--sprt tests two engines in a game for two");
}

GameSummary::GameSummary(const Record& record)
    : result(record.result.value()),
      termination(parse_termination(record.termination)),
      blames_machine(!record.tag(overload_tag).empty()),
      fingerprint(record.fingerprint()) {
  for (const auto& [seat, cause] : forfeits_in(record, termination)) forfeits[seat] = cause;
}

Scoreboard::Scoreboard(size_t engines, uint64_t group_size, std::optional<Sprt> sprt)
    : standings_(engines), group_size_(group_size), sprt_(sprt) {
  for (Standing& standing : standings_) {
    standing.against.resize(engines);
    // Each of many engines may play only a few groups.
    if (engines > 2) standing.groups = ScoreSample(ScoreSample::Interval::student);
  }
}

std::vector<size_t> Scoreboard::ranking() const {
  std::vector<size_t> order(standings_.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(),
                           [&](size_t engine) { return standings_[engine].score(); });
  return order;
}

void Scoreboard::add(uint64_t number, const std::array<size_t, max_seats>& engines,
                     const GameSummary& game) {
  const auto& [result, termination, forfeits, blames_machine, fingerprint] = game;
  ++games_;
  ++terminations_[std::string(name_of(termination))];
  machine_forfeits_ += blames_machine ? 1 : 0;
  distinct_.insert(fingerprint);
  OpenGroup& group = open_groups_[number / group_size_];
  games_ended_by_forfeit_ += is_forfeit(termination) ? 1 : 0;
  const auto* seated = engines.data();
  for (int seat = 0; seat < result.seats; ++seat) {
    assert(seated[seat] < standings_.size());
    Standing& standing = standings_[seated[seat]];
    if (std::count(seated, seated + seat, seated[seat]) == 0) ++standing.games;
    if (forfeits[seat] != Termination::none) {
      ++standing.forfeits;
      ++standing.forfeits_by[forfeits[seat]];
    }
    for (int rival = 0; rival < result.seats; ++rival) {
      if (seated[rival] == seated[seat]) continue;
      const double score = result.score_against(seat, rival);
      standing.add(score);
      standing.against[seated[rival]].add(score);
      group.encounters[seated[seat]].add(score);
    }
  }
  if (++group.games < group_size_) return;
  close_group(group);
  open_groups_.erase(number / group_size_);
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
