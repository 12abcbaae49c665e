#include "referee/scoreboard.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <numeric>

#include "record/absent.hpp"
#include "record/forfeits.hpp"
#include "rules/throws.hpp"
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

GameSummary::GameSummary(const Record& record, std::bitset<max_seats> absent)
    : result(record.result.value()),
      termination(parse_termination(record.termination)),
      blames_machine(!record.tag(overload_tag).empty()),
      fingerprint(record.fingerprint()) {
  for (const auto& [seat, cause] : forfeits_in(record, termination, absent)) forfeits[seat] = cause;
  if (const auto counted = result_with_absent(result, absent)) result = *counted;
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

void Scoreboard::add(SampleOfGames sample, const std::array<size_t, max_seats>& engines,
                     const GameSummary& game) {
  const auto& [result, termination, forfeits, blames_machine, fingerprint] = game;
  ++games_;
  ++terminations_[std::string(name_of(termination))];
  machine_forfeits_ += blames_machine ? 1 : 0;
  distinct_.insert(fingerprint);
  OpenGroup& group = open_groups_[sample.id];
  uint64_t seated_fingerprint = fingerprint;
  const auto scorers = max_seats - std::ranges::count(result.half_points, 0);
  const bool ties_those_who_came = termination == Termination::no_show && scorers > 1;
  games_ended_by_forfeit_ += is_forfeit(termination) || ties_those_who_came ? 1 : 0;
  const auto* seated = engines.data();
  for (int seat = 0; seat < result.seats; ++seat) {
    assert(seated[seat] < standings_.size());
    seated_fingerprint = split_mix(seated_fingerprint, seated[seat] + 1);
    Standing& standing = standings_[seated[seat]];
    OpenGroup::Part& part = group.parts[seated[seat]];
    if (std::count(seated, seated + seat, seated[seat]) == 0) {
      ++standing.games;
      ++part.games;
    }
    if (forfeits[seat] != Termination::none) {
      ++standing.forfeits;
      ++standing.forfeits_by[forfeits[seat]];
    }
    for (int rival = 0; rival < result.seats; ++rival) {
      if (seated[rival] == seated[seat]) continue;
      const double score = result.score_against(seat, rival);
      standing.add(score);
      standing.against[seated[rival]].add(score);
      part.encounters.add(score);
    }
  }
  group.fingerprint += seated_fingerprint;
  if (++group.games < sample.games) return;
  close_group(group);
  open_groups_.erase(sample.id);
}

Scoreboard::Estimate Scoreboard::estimate(size_t engine) const {
  const ScoreSample& groups = standings_[engine].groups;
  if (!has_enough_groups()) return {groups.elo()};
  return {groups.elo(), groups.elo_margin(), groups.score_margin(),
          groups.likelihood_of_superiority()};
}

uint64_t Scoreboard::games_in_open_groups() const {
  uint64_t games = 0;
  for (const auto& [number, group] : open_groups_) games += group.games;
  return games;
}

void Scoreboard::close_group(const OpenGroup& group) {
  const bool is_new = distinct_groups_.insert(group.fingerprint).second;
  repeated_groups_ += is_new ? 0 : 1;
  repeats_in_a_row_ = is_new ? 0 : repeats_in_a_row_ + 1;
  for (const auto& [engine, part] : group.parts) {
    ScoreSample& groups = standings_[engine].groups;
    // An engine may have sat at several tables in one sample, and its score weighs each of them.
    const double tables = static_cast<double>(part.games) / static_cast<double>(group_size_);
    if (is_new) groups.add(part.encounters.mean());
    groups.add_repeat(part.encounters.mean(), is_new ? tables - 1 : tables);
  }
  if (standings_.size() != 2 || group.parts.at(0).encounters.size() != 2) return;
  const auto half_points = [&](size_t engine) {
    return static_cast<size_t>(std::lround(4 * group.parts.at(engine).encounters.mean()));
  };
  // A game that both lost would otherwise pass for a win by the second engine.
  if (half_points(0) + half_points(1) == 4) ++pairs_[half_points(0)];
  if (sprt_ && verdict_ == Verdict::open) update_test();
}

void Scoreboard::update_test() {
  const uint64_t groups = distinct_groups() + repeated_groups_;
  // The ratio is in proportion to the number of pairs, so this takes away the repeats' evidence.
  log_likelihood_ratio_ = sprt_.value().log_likelihood_ratio(pairs_) *
                          (static_cast<double>(distinct_groups()) / static_cast<double>(groups));
  if ((has_enough_groups() ? repeats_in_a_row_ : groups) >= groups_before_giving_up)
    verdict_ = Verdict::too_many_repeats;
  if (!has_enough_groups()) return;
  if (log_likelihood_ratio_ >= sprt_->upper_bound()) verdict_ = Verdict::accepts_h1;
  if (log_likelihood_ratio_ <= sprt_->lower_bound()) verdict_ = Verdict::accepts_h0;
}

}  // namespace kavade
