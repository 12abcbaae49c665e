// A student's operations on files of games: analysis, puzzles, the explorer, and diagrams.

#pragma once

#include "analysis/review.hpp"
#include "app/records.hpp"
#include "event/list_columns.hpp"
#include "study/study_game.hpp"

namespace kavade::app {

/// The names and aliases of an entry list.
Aliases aliases_in(const EntryList& list);

/// Analyses games one by one, and reports on their players.
class Analyser {
 public:
  struct Request {
    ChosenPlayer player{};
    bool json = false;
    bool sums_up = false;  ///< One report at the end takes the place of one for each game.
  };

  /// What one game has for the report.
  struct Part {
    std::vector<std::string> players;
    bool was_analysed = false;
    std::string report{};
    GameReview review{};
    uint64_t hash = 0;
    uint64_t file = 0;        ///< A hash of its name.
    bool is_of_chat = false;  ///< Both players may send one game there, and it counts once.
  };

  explicit Analyser(Request request);

  /// Adds the engine's notes to a valid game's record, unless it lacks the chosen player. It may
  /// run on any thread, so call it from the `edit` of convert().
  Part analyse(const ParsedGame& parsed, Engine& engine, const Progress& progress,
               const SpareThreads& spare) const;

  /// Takes each game's part in order, and returns what is to be printed now.
  const std::string& add(const Part& part);

  /// Says which games may be missing from the report, or be in it twice.
  std::vector<std::string> cautions() const;

  /// Returns what is to be printed last. It refuses if the chosen player was in no game.
  Checked<std::string> finish() const;

 private:
  Request request_;
  UnseenPlayers unseen_;
  SeenGames seen_;
  std::unordered_map<uint64_t, uint64_t> first_files_;  ///< By the hash of a game.
  uint64_t repeats_ = 0;
  Review review_;
};

/// A game with the engine's notes, for a front that holds games as text.
struct AnalysedGame {
  std::string kgn;     ///< In the canonical form.
  std::string report;  ///< As `analyse --json` gives it.
  std::string review;  ///< For `sum_up`.
};

/// The game must be valid. It refuses if the chosen player has no seat in it.
Checked<AnalysedGame> analysed(const CheckedGame& game, Engine& engine, const ChosenPlayer& player);

enum class ReviewForm : bool { json, for_screen };

/// Adds up the reviews of single games, and gives the report on their players.
Checked<std::string> sum_up(std::span<const std::string> reviews, ReviewForm form,
                            const Aliases& aliases = {});

struct PuzzlesRequest {
  const Searchers& searchers;
  Format format = Format::kgn;
  ChosenPlayer player{};
};

/// Writes the puzzles, and returns how many there are. It refuses if the chosen player was in no
/// game.
Checked<Answer<uint64_t>> puzzles(const PuzzlesRequest& request, Inputs& inputs,
                                  Destination& destination);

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
