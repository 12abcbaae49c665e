// A student's operations on files of games: analysis, puzzles, the explorer, and diagrams.

#pragma once

#include "app/records.hpp"
#include "study/study_game.hpp"

namespace kavade::app {

struct AnalyseRequest {
  Engine& engine;
  bool json = false;
  Progress progress;
};

/// Adds the engine's notes to a valid game's record, and returns the report on its players. Give it
/// to convert() as the `edit`.
std::string analyse(const AnalyseRequest& request, const ParsedGame& parsed);

/// Returns the canonical KGN of a game with the engine's notes added. The game must be valid.
std::string analysed_kgn(const CheckedGame& game, Engine& engine);

struct PuzzlesRequest {
  const Searchers& searchers;
  Format format = Format::kgn;
};

/// Writes the puzzles, and returns how many there are.
Answer<uint64_t> puzzles(const PuzzlesRequest& request, Inputs& inputs, Destination& destination);

struct ExploreRequest {
  std::string position{};  ///< If it is empty, each game's own start is taken.
  bool json = false;
};

Answer<std::string> explore(const ExploreRequest& request, Inputs& inputs);

/// Visits each game, numbered through all the inputs. `number` selects nothing, but is refused if
/// there are fewer games.
Checked<Outcome> read_for_study(Inputs& inputs, uint64_t number,
                                const std::function<void(StudyGame)>& visit);

/// Refuses a turn past the end of a valid game. For a game with an error, it gives the last turn
/// that could be read instead.
Checked<std::optional<uint64_t>> find_turn(const StudyGame& game, std::optional<uint64_t> turn);

struct DiagramRequest {
  std::optional<uint64_t> turn{};  ///< If there is none, every turn is drawn, or the last as SVG.
  bool svg = false;
  Style colours{};
};

Checked<Outcome> draw_game(const DiagramRequest& request, const StudyGame& game, const Sink& out);

}  // namespace kavade::app
