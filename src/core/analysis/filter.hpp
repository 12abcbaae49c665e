// Selects games for `kavade filter`: GameFilter tests a game against the criteria, and SeenGames
// detects duplicates.

#pragma once

#include <unordered_set>

#include "analysis/players.hpp"
#include "notation/game_reader.hpp"

namespace kavade {

/// How many actions of the main line it takes to first reach the position, if it is ever reached.
std::optional<size_t> actions_to_reach(const Record& record, const std::string& position);

/// The criteria that a game must meet. One that is unset or empty accepts every game.
struct GameFilter {
  struct TagTest {
    enum class Kind : uint8_t { is_present, equals, contains };

    std::string name;
    Kind kind;
    std::string value;
  };

  const GameInfo* game = nullptr;
  std::vector<std::string> players{};  ///< Every one of these must play.
  /// This player must have forfeited. The `terminations` are then the causes of that forfeit.
  std::string forfeiter{};
  std::vector<TagTest> tags{};
  std::vector<std::string> results{};       ///< The claimed result must be one of these.
  std::vector<std::string> terminations{};  ///< The termination must be one of these.
  uint64_t min_turns = 0;
  uint64_t max_turns = UINT64_MAX;
  std::optional<bool> valid{};
  std::string position{};  ///< The main line must reach this position.
  Aliases aliases{};

  /// These parse a user's text and add it as a criterion. A tag test is NAME, NAME=VALUE or
  /// NAME~PART.
  MaybeRefusal add_tag_test(const std::string& text);
  MaybeRefusal add_result(const std::string& text);
  MaybeRefusal add_termination(const std::string& text);

  bool accept(const Reading& reading) const;

  /// All the players that the criteria name.
  std::vector<std::string> names() const;
};

/// Remembers a hash of each game, to tell when it comes again.
class SeenGames {
 public:
  /// Unless `by_moves_alone`, a duplicate must also have the same players, occasion and result.
  SeenGames(bool by_moves_alone, Aliases aliases)
      : by_moves_alone_(by_moves_alone), aliases_(std::move(aliases)) {}

  bool is_new(const ParsedGame& parsed) { return seen_.insert(hash_of(parsed)).second; }

  /// It is equal for duplicates. Any thread may ask for it.
  uint64_t hash_of(const ParsedGame& parsed) const;

 private:
  bool by_moves_alone_;
  Aliases aliases_;
  std::unordered_set<uint64_t> seen_;
};

}  // namespace kavade
