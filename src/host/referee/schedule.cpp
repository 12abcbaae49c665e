#include "referee/schedule.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>
#include <numeric>
#include <span>

#include "system/failure.hpp"

namespace kavade {
namespace {

constexpr uint64_t max_tables = 1'000'000;
constexpr uint64_t max_sprt_games = 1'000'000;

/// The Fisher-Yates shuffle. Unlike std::shuffle, it is the same with every standard library.
void shuffle(std::span<uint8_t> items, uint64_t seed) {
  Random random(seed);
  for (size_t left = items.size(); left > 1; --left)
    std::swap(items[left - 1], items[random.below(left)]);
}

uint64_t divide_rounding_up(uint64_t number, uint64_t divisor) {
  return (number + divisor - 1) / divisor;
}

}  // namespace

Schedule::Schedule(const MatchSettings& settings) : settings_(settings) {
  const size_t all = settings.engines.size();
  const size_t first = settings.is_competition() ? settings.first_entrants : all;
  const auto seats = static_cast<size_t>(settings.start->seats());
  assert(first >= 2 && first <= all && settings.seed);
  group_size_ = std::min(first, seats);
  if (first < all && first < seats)
    throw Failure(
        fmt::format("a competition that began with fewer entrants than its {} seats can take no "
                    "more; start a new one",
                    seats));
  const size_t fixed = settings.gauntlet ? 1 : 0;
  if (count_tables(all - fixed, group_size_ - fixed) > max_tables)
    throw Failure(fmt::format("{} engines make over {} different tables of {}, which is the limit",
                              all, max_tables, seats));

  std::vector<EngineTable> tables = tables_with({}, first);
  const uint64_t games =
      settings.games.value_or(settings.sprt ? max_sprt_games : tables.size() * group_size_);
  if (settings.is_competition() && games > max_competition_games)
    throw Failure(
        fmt::format("a competition has at most {} games, and this would have {}; give --games",
                    max_competition_games, games));
  stages_.push_back({0, games, std::move(tables)});
  for (size_t entrant = first; entrant < all; ++entrant) add_late_entrant(entrant);
}

/// Every way to fill a table that has `fixed` at it from the first `engines` engines.
std::vector<EngineTable> Schedule::tables_with(EngineTable fixed, size_t engines) const {
  std::vector<uint8_t> others(engines);
  std::iota(others.begin(), others.end(), 0);
  if (settings_.gauntlet) others.erase(others.begin());
  // Otherwise the same few engines would be the first to meet every late entrant.
  if (fixed.size > 0) shuffle(others, engines);
  if (settings_.gauntlet) fixed.add(0);
  std::vector<EngineTable> tables = balanced_tables(others.size(), group_size_ - fixed.size);
  for (EngineTable& table : tables) {
    for (const uint8_t other : std::exchange(table, fixed)) table.add(others[other]);
  }
  return tables;
}

/// The entrant plays the same fraction of its tables as the first entrants do of theirs, so that
/// everyone ends with about as many games.
void Schedule::add_late_entrant(size_t entrant) {
  EngineTable fixed;
  fixed.add(entrant);
  std::vector<EngineTable> tables = tables_with(fixed, entrant);
  const Stage& main = stages_.front();
  const uint64_t groups =
      divide_rounding_up(main.end * tables.size(), main.tables.size() * group_size_);
  const uint64_t first =
      divide_rounding_up((entrant + 1) * max_competition_games, group_size_) * group_size_;
  const uint64_t games = std::min(groups, max_competition_games / group_size_) * group_size_;
  stages_.push_back({first, first + games, std::move(tables)});
}

bool Schedule::has(uint64_t number) const { return next_from(number) == number; }

std::optional<uint64_t> Schedule::next_from(uint64_t number) const {
  const auto [index, count] = settings_.shard;
  for (const Stage& stage : stages_) {
    const uint64_t from = std::max(number, stage.first);
    if (from >= stage.end) continue;
    const uint64_t group = from / group_size_;
    const uint64_t next =
        std::max(from, (group + (index + count - group % count) % count) * group_size_);
    if (next < stage.end) return next;
  }
  return std::nullopt;
}

uint64_t Schedule::size() const {
  const auto games_below = [&](uint64_t number) {
    const uint64_t period = group_size_ * settings_.shard.count;
    const uint64_t first = group_size_ * settings_.shard.index;
    return number / period * group_size_ + std::clamp(number % period, first, first + group_size_) -
           first;
  };
  uint64_t games = 0;
  for (const Stage& stage : stages_) games += games_below(stage.end) - games_below(stage.first);
  return games;
}

Fixture Schedule::fixture(uint64_t number) const {
  const Stage& stage = *std::ranges::upper_bound(stages_, number, {}, &Stage::end);
  assert(number >= stage.first);
  const uint64_t group = number / group_size_;
  const uint64_t in_stage = (number - stage.first) / group_size_;
  const uint64_t cycle = in_stage / stage.tables.size();
  const uint64_t place = in_stage % stage.tables.size();
  EngineTable table = stage.tables[place];

  // A redo changes the throws of the tables that have that entrant, and of no others.
  uint64_t seed = settings_.seed.value_or(0);
  for (size_t redo = 0; redo < settings_.redone.size(); ++redo) {
    if (std::ranges::count(table, settings_.redone[redo]) > 0) seed = split_mix(~seed, redo + 1);
  }
  Fixture fixture{number, {}, split_mix(seed, group + 1), cycle + place, number % group_size_};

  // Rotation alone would always seat an engine behind the same rival.
  const bool varies_order =
      table.size > 2 && (settings_.has_several_tables() || settings_.is_competition());
  if (varies_order) shuffle(std::span(table.engines).first(table.size), group);
  for (int seat = 0; seat < settings_.start->seats(); ++seat)
    fixture.engines[seat] = table.engines[(number + static_cast<uint64_t>(seat)) % table.size];
  return fixture;
}

}  // namespace kavade
