#include "referee/schedule.hpp"

#include <algorithm>

namespace kavade {

Schedule::Schedule(size_t engines, int seats, bool gauntlet) : seats_(seats) {
  std::vector<size_t> table;
  if (gauntlet) table.push_back(0);
  add_tables(table, engines, std::min(engines, static_cast<size_t>(seats)));
}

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
  const uint64_t cycle = group_size() * shard.count;
  const uint64_t first = group_size() * shard.index;
  return games / cycle * group_size() + std::clamp(games % cycle, first, first + group_size()) -
         first;
}

}  // namespace kavade
