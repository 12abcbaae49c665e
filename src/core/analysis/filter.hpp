#pragma once

#include <unordered_set>

#include "notation/game_reader.hpp"

namespace kavade {

/// How much of the main line it takes to reach the position for the first time, if it ever does.
std::optional<size_t> actions_to_reach(const Record& record, const std::string& position);

/// What a game must be to be picked. A criterion that is unset or empty takes every game.
struct GameFilter {
  struct TagTest {
    enum class Kind : uint8_t { is_present, equals, contains };

    std::string name;
    Kind kind;
    std::string value;
  };

  const GameInfo* game = nullptr;
  std::vector<std::string> players{};  ///< All of them play.
  std::vector<TagTest> tags{};
  std::vector<std::string> results{};       ///< Any one, as claimed and in canonical form.
  std::vector<std::string> terminations{};  ///< Any one.
  uint64_t min_turns = 0;
  uint64_t max_turns = UINT64_MAX;
  std::optional<bool> valid{};
  std::string position{};  ///< The main line reaches it.

  /// NAME, NAME=VALUE or NAME~PART.
  MaybeRefusal add_tag_test(const std::string& text);
  MaybeRefusal add_result(const std::string& text);
  MaybeRefusal add_termination(const std::string& text);

  bool accept(const Reading& reading) const;
};

/// Remembers games, to tell when one comes again.
class SeenGames {
 public:
  /// Otherwise the players, the occasion and the result must be the same too.
  explicit SeenGames(bool by_moves_alone) : by_moves_alone_(by_moves_alone) {}

  bool is_new(const ParsedGame& parsed);

 private:
  bool by_moves_alone_;
  std::unordered_set<uint64_t> seen_;
};

}  // namespace kavade
