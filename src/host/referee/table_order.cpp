#include "referee/table_order.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <numeric>
#include <span>
#include <utility>

namespace kavade {
namespace {

/// Builds the balanced order by the induction in the proof of Baranyai's theorem.
///
/// Write all the tables' seats one after another, and cut them into rows with as many seats as
/// there are engines. The order is balanced if every engine has one seat in each row. The engines
/// are seated one at a time. Tables that hold the same engines so far are of one kind, and a known
/// number of each kind must get the next engine, or some table would come twice in the end. Giving
/// each row a table within those quotas is a bipartite matching, which the theorem shows to exist.
class TableOrder {
 public:
  TableOrder(size_t engines, size_t size)
      : engines_(engines),
        size_(size),
        tables_(count_tables(engines, size)),
        kind_of_(tables_.size()),
        rows_(tables_.size() * size / engines),
        free_seats_(2 * tables_.size()) {
    for (size_t place = 0; place < tables_.size() * size; ++place)
      ++free_seats(place / engines, place / size);
  }

  std::vector<EngineTable> build() {
    for (size_t engine = 0; engine < engines_; ++engine) {
      set_quotas(engine);
      match_greedily(engine);
      for (Index row = 0; row < rows_; ++row) {
        if (table_of_[row] == none) augment(row);
      }
      seat(engine);
    }
    return std::move(tables_);
  }

 private:
  using Index = uint32_t;
  static constexpr Index none = UINT32_MAX;

  /// The first table that has a seat in the row, and the one after the last.
  std::pair<Index, Index> tables_in(Index row) const {
    return {row * engines_ / size_, ((row + 1) * engines_ + size_ - 1) / size_};
  }

  /// A table can straddle two rows, so its free seats are counted in each.
  uint8_t& free_seats(Index row, Index table) { return free_seats_[2 * size_t{table} + row % 2]; }

  void set_quotas(size_t engine) {
    const size_t kinds = std::ranges::max(kind_of_) + 1;
    quota_.assign(kinds, 0);
    members_.assign(kinds, {});
    for (Index table = 0; table < tables_.size(); ++table) {
      if (tables_[table].size == size_) continue;
      if (quota_[kind_of_[table]] == 0)
        quota_[kind_of_[table]] =
            count_tables(engines_ - engine - 1, size_ - tables_[table].size - 1);
    }
    table_of_.assign(rows_, none);
    row_of_.assign(tables_.size(), none);
  }

  void link(Index row, Index table) {
    table_of_[row] = table;
    row_of_[table] = row;
    members_[kind_of_[table]].push_back(table);
  }

  /// Each of the first rows takes the table whose engines this one has met least, so that its
  /// opponents
  /// are spread. Each later row takes the one whose kind is furthest behind its quota, which leaves
  /// few rows unmatched.
  void match_greedily(size_t engine) {
    constexpr Index rows_spread = 16;
    std::vector<double> meetings(engine);
    std::vector<double> seats_to_come(quota_.size());
    for (Index table = 0; table < tables_.size(); ++table)
      seats_to_come[kind_of_[table]] += static_cast<double>(size_ - tables_[table].size);
    for (Index row = 0; row < rows_; ++row) {
      std::pair best{HUGE_VAL, none};
      for (auto [table, end] = tables_in(row); table < end; ++table) {
        const Index kind = kind_of_[table];
        const uint8_t seats = free_seats(row, table);
        if (seats == 0) continue;
        double cost =
            row < rows_spread ? 0 : -static_cast<double>(quota_[kind]) / seats_to_come[kind];
        for (size_t seat = 0; seat < tables_[table].size && row < rows_spread; ++seat)
          cost += meetings[tables_[table].engines[seat]];
        if (row_of_[table] == none && quota_[kind] > 0) best = std::min(best, {cost, table});
        seats_to_come[kind] -= seats;
      }
      const Index table = best.second;
      if (table == none) continue;
      link(row, table);
      --quota_[kind_of_[table]];
      for (const uint8_t rival : tables_[table]) ++meetings[rival];
    }
  }

  /// Matches one more row along an augmenting path, found breadth first. A row may take a table
  /// from another row, or a share of a kind's quota from another table of that kind.
  void augment(Index start) {
    struct Visit {
      Index row;
      Index parent;  ///< The visit whose row displaces this one.
      Index table;   ///< The table that the parent's row then takes.
    };
    std::vector<Visit> visits{{start, none, none}};
    std::vector<bool> is_row_seen(rows_);
    std::vector<bool> is_kind_seen(quota_.size());
    is_row_seen[start] = true;
    for (Index at = 0; at < visits.size(); ++at) {
      const Index row = visits[at].row;
      for (auto [table, end] = tables_in(row); table < end; ++table) {
        if (free_seats(row, table) == 0) continue;
        const auto displace = [&, wanted = table](Index other) {
          if (other != none && !is_row_seen[other]) visits.push_back({other, at, wanted});
          if (other != none) is_row_seen[other] = true;
        };
        const Index kind = kind_of_[table];
        if (row_of_[table] != none) {
          displace(row_of_[table]);
        } else if (quota_[kind] > 0) {
          --quota_[kind];
          for (Index taken = table; at != none; taken = visits[at].table, at = visits[at].parent) {
            const Index moved = visits[at].row;
            if (table_of_[moved] != none) row_of_[table_of_[moved]] = none;

            link(moved, taken);
          }
          return;
        } else if (!is_kind_seen[kind]) {
          is_kind_seen[kind] = true;
          for (const Index member : members_[kind]) displace(row_of_[member]);
        }
      }
    }
    assert(false && "the matching always exists");
  }

  /// Seats the engine at the matched tables, which thereby become of new kinds.
  void seat(size_t engine) {
    std::vector<Index> successor(quota_.size(), none);
    auto kinds = static_cast<Index>(quota_.size());
    for (Index row = 0; row < rows_; ++row) {
      const Index table = table_of_[row];
      tables_[table].add(engine);
      --free_seats(row, table);
      Index& kind = successor[kind_of_[table]];
      if (tables_[table].size < size_ && kind == none) kind = kinds++;
      if (tables_[table].size < size_) kind_of_[table] = kind;
    }
  }

  size_t engines_;
  size_t size_;
  std::vector<EngineTable> tables_;
  std::vector<Index> kind_of_;  ///< By table. It means nothing once the table is full.
  size_t rows_;
  std::vector<uint8_t> free_seats_;

  // The matching for the engine that is being seated.
  std::vector<uint64_t> quota_;              ///< How many more tables of each kind must get it.
  std::vector<std::vector<Index>> members_;  ///< Each kind's tables that have ever been matched.
  std::vector<Index> table_of_;
  std::vector<Index> row_of_;
};

/// A run of tables that ends with a row seats everyone equally, so such runs can come in any order.
/// The first few are chosen greedily to repeat as few meetings as they can. By the time that they
/// are played, everyone has met many opponents anyway.
void spread_opponents(std::vector<EngineTable>& tables, size_t engines, size_t size) {
  constexpr size_t runs_chosen = 32;
  const size_t length = engines / std::gcd(engines, size);
  const size_t runs = tables.size() / length;
  const auto run_at = [&](size_t run) { return std::span(tables).subspan(run * length, length); };
  std::vector<uint64_t> meetings(engines * engines);
  const auto for_each_meeting = [&](size_t run, auto visit) {
    for (const EngineTable& table : run_at(run)) {
      for (size_t second = 1; second < size; ++second) {
        for (size_t first = 0; first < second; ++first)
          visit(meetings[table.engines[first] * engines + table.engines[second]]);
      }
    }
  };
  for (size_t next = 0; next < std::min(runs, runs_chosen); ++next) {
    std::pair<uint64_t, size_t> best{UINT64_MAX, next};
    for (size_t run = next; run < runs; ++run) {
      uint64_t repeats = 0;
      for_each_meeting(run, [&](uint64_t& count) { repeats += count++; });
      for_each_meeting(run, [](uint64_t& count) { --count; });
      best = std::min(best, {repeats, run});
    }
    if (best.second != next) std::ranges::swap_ranges(run_at(next), run_at(best.second));
    for_each_meeting(next, [](uint64_t& count) { ++count; });
  }
}

}  // namespace

uint64_t count_tables(size_t engines, size_t size) {
  uint64_t count = size <= engines ? 1 : 0;
  for (size_t chosen = 0; chosen < size && count > 0; ++chosen)
    count = count * (engines - chosen) / (chosen + 1);
  return count;
}

std::vector<EngineTable> balanced_tables(size_t engines, size_t size) {
  assert(size <= engines && size <= max_seats && engines <= UINT8_MAX);
  if (size == 0) return {EngineTable{}};
  std::vector<EngineTable> tables = TableOrder(engines, size).build();
  spread_opponents(tables, engines, size);
  return tables;
}

}  // namespace kavade
