#pragma once

// The doubts of an event: every place that could change who played, or a result, and that was
// passed over or had to be guessed. Most are found as a game is read; the rest need the whole
// event.

#include <string>
#include <vector>

#include "notation/game_reader.hpp"
#include "tournament/player_index.hpp"

namespace kavade {

struct FilePlace {
  std::string file;
  std::string tab{};
  Location location{};

  static FilePlace of(const char* place, const Origin& origin) {
    return {std::string(origin.file), std::string(origin.locator.tab()),
            origin.locator.locate(place)};
  }
};

struct Doubt {
  FilePlace place;
  Code code;
  std::string message;
  const GameInfo* game = nullptr;  ///< If it is null, the doubt could touch any table.
  bool is_a_finding = false;       ///< It was found as its game was read.
  /// If the next round would surely be wrong while the doubt is open, this says why in brief.
  std::string_view why_not_paired{};

  /// One line, in the form of a compiler's warning.
  std::string text() const;
};

/// Whether a finding is about text that was passed over, which may be of another game than the one
/// that it stands beside.
constexpr bool is_outside_games(Code code) {
  return code == Code::title || code == Code::stray_text || code == Code::hidden_game;
}

/// Keeps the lines that are no part of any game, until the players' names are known.
class PassedOverLines {
 public:
  void add(const ParsedGame& parsed);

  /// Adds a doubt for each line that names two players, unless it is the title of their game.
  void report(const PlayerIndex& players, std::vector<Doubt>& doubts) const;

 private:
  struct Line {
    FilePlace place;
    Code code;
    std::string text;
    std::vector<std::string> titled;  ///< The players of the game that it stands above.
  };

  void add_lines(SourceText text, Code code, const ParsedGame& parsed);

  std::vector<Line> lines_;
};

}  // namespace kavade
