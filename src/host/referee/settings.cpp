#include "referee/settings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>

#include "rules/catalogue.hpp"
#include "text/words.hpp"

namespace kavade {

const TimeControl& MatchSettings::time_of(size_t engine) const {
  assert(engine < engines.size());
  return time_overrides.contains(engine) ? time_overrides.at(engine) : time;
}

std::string MatchSettings::time_text() const {
  std::string text = time.text();
  for (const auto& [engine, own] : time_overrides)
    text += fmt::format(", {}: {}", engine + 1, own.text());
  return text;
}

std::string MatchSettings::key() const {
  std::string all = fmt::format("{}\n{}\n{}\n{} {} {} {} {} {}\n", start->game().id,
                                rules_text(*start), start->text(), time_text(), time.margin.count(),
                                time.timeout.count(), max_moves, random_plies, gauntlet);
  if (sprt) all += fmt::format("{} {}\n", sprt->elo0, sprt->elo1);
  // The default SPRT adds nothing more, so that a match begun by release 1.0.0 keeps its key.
  if (sprt && (sprt->alpha != Sprt::default_error || sprt->beta != Sprt::default_error ||
               sprt->is_normalised))
    all += fmt::format("{} {} {}\n", sprt->alpha, sprt->beta, sprt->is_normalised);
  for (const EngineSpec& engine : engines) {
    all += fmt::format("{}\n{}\n", engine.command, engine.name);
    for (const auto& [name, value] : engine.options) all += fmt::format("{}={}\n", name, value);
  }
  for (const Opening& opening : openings) {
    GameInProgress(*opening.start, opening.actions).write_position(all);
  }
  return fmt::format("{:016x}", fingerprint(all));
}

Schedule::Schedule(size_t engines, int seats, bool gauntlet) : seats_(seats) {
  assert(engines >= 2 && seats >= 2 && seats <= max_seats);
  std::vector<size_t> table;
  if (gauntlet) table.push_back(0);
  add_tables(table, engines, std::min(engines, static_cast<size_t>(seats)));
}

/// Adds every combination of `size` engines that starts with `table`.
void Schedule::add_tables(std::vector<size_t>& table, size_t engines, size_t size) {
  if (table.size() == size) return tables_.push_back(table);
  for (size_t next = table.empty() ? 0 : table.back() + 1; next < engines; ++next) {
    table.push_back(next);
    add_tables(table, engines, size);
    table.pop_back();
  }
}

Fixture Schedule::fixture(uint64_t number) const {
  Fixture fixture{number, number / group_size(), number / round_size(), {}};
  const std::vector<size_t>& table = tables_[fixture.group % tables_.size()];
  for (int seat = 0; seat < seats_; ++seat) {
    fixture.engines[seat] = table[(number + static_cast<uint64_t>(seat)) % table.size()];
  }
  return fixture;
}

uint64_t Schedule::count_in(Shard shard, uint64_t games) const {
  assert(shard.index < shard.count);
  const uint64_t cycle = group_size() * shard.count;
  const uint64_t first = group_size() * shard.index;
  return games / cycle * group_size() + std::clamp(games % cycle, first, first + group_size()) -
         first;
}

}  // namespace kavade
