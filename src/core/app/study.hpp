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

/// Writes the games as a page to print. Returns how many there are.
uint64_t write_booklet(Inputs& inputs, Destination& destination);

/// The same page, as one text.
std::string booklet_page(Inputs& inputs);

/// The first of these games as a booklet, to stand in a page where its script does not run.
/// `games_in_page` counts them all.
std::string booklet_preview(const std::vector<std::string>& games, uint64_t games_in_page);
inline constexpr size_t games_in_preview = 5;

struct DiagramRequest {
  std::optional<uint64_t> turn{};  ///< If there is none, every turn is drawn, or the last as SVG.
  bool svg = false;
  Style colours{};
};

Checked<Outcome> draw_game(const DiagramRequest& request, const StudyGame& game, const Sink& out);

}  // namespace kavade::app
