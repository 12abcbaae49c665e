#pragma once

#include "notation/entry.hpp"
#include "record/ruling.hpp"
#include "tournament/league.hpp"
#include "tournament/roster.hpp"

namespace kavade {

/// Counts each game by its Ruling tag, or else by adjudication.
class Tournament {
 public:
  struct Remark {
    std::string file;
    uint64_t number;
    const GameInfo* game;
    std::string reason;
  };

  explicit Tournament(IllegalAction illegal) : illegal_(illegal) {}

  void add(const Entry& entry);

  const Roster& roster() const { return roster_; }

  /// One for each game that was met, in the order of the list of games.
  std::vector<std::pair<const GameInfo*, const League*>> leagues() const;

  const std::vector<Remark>& left_out() const { return left_out_; }

  /// Games that count with another result than they claim, and names that may be one player.
  std::vector<std::string> warnings() const;

  bool found_fault() const { return found_fault_; }

 private:
  /// Each returns why the game does not count, or nothing.
  std::string count(const Entry& entry, League& league);
  std::string decide(const Entry& entry, Result& result);

  IllegalAction illegal_;
  Roster roster_;
  std::map<const GameInfo*, League> leagues_;
  std::vector<Remark> left_out_;
  std::vector<std::string> remarks_;
  bool found_fault_ = false;
};

}  // namespace kavade
