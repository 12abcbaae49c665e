#pragma once

// Types games as volunteers do. It shares no code with the readers.

#include <string>
#include <vector>

#include "rules/state.hpp"

namespace kavade::test {

/// A game as bare facts.
struct Sheet {
  struct Step {
    std::string text;      ///< "4:", "C6" or "pass"
    std::string origin{};  ///< The square that a Singhasan piece leaves, if it is on the path.

    bool is_throw() const { return text.ends_with(':'); }
  };

  const GameInfo* game = nullptr;
  std::string rules;
  std::vector<std::string> players;
  std::vector<std::vector<Step>> turns;
  std::string result;
  std::string termination;
};

/// Played at random. If it has not ended after so many actions, seat 2 resigns.
Sheet random_sheet(const State& start, size_t longest, Random& random);

enum class Habit : uint8_t { kgn, headings, chat, column, row_a_game, row_a_turn };
inline constexpr size_t habit_count = 6;

std::string typed_cleanly(const Sheet& sheet);
std::string typed_as_json(const Sheet& sheet);

/// With a random choice of loose habits, if `is_untidy`.
std::string typed_as(Habit habit, const std::vector<Sheet>& sheets, bool is_untidy, Random& random);

}  // namespace kavade::test
