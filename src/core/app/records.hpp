// Operations on records: checking them, ruling on them, converting them and picking them out.

#pragma once

#include "analysis/evaluator.hpp"
#include "analysis/filter.hpp"
#include "app/inputs.hpp"
#include "search/engine.hpp"

namespace kavade::app {

/// How a report that has two forms is to be written.
struct ReportStyle {
  bool json = false;
  Style colours{};
};

/// What checking some games came to.
struct Totals {
  uint64_t games = 0;
  uint64_t invalid = 0;
  uint64_t errors = 0;
  uint64_t warnings = 0;

  void add(const ParsedGame& parsed);
  void add(const Totals& more);
  std::string text() const;
  std::string json() const;
};

struct ValidateRequest {
  ReportStyle style{};
  bool suggests_repairs = false;
};

/// Writes each finding to the report, and then the totals.
Totals validate(const ValidateRequest& request, Inputs& inputs, const Sink& report);

/// A place in an input, with what is typed there.
struct TypedPlace : Location {
  std::string typed;
  std::string tab{};  ///< In a workbook, the line and the column are those of a cell of this tab.
};

/// A finding that has outlived the text that it is about.
struct LocatedFinding {
  struct Repair {
    TypedPlace place;
    std::string replacement;
    std::string description;
    bool mends_all;
  };

  TypedPlace place;
  Code code;
  std::string message;  ///< With any hint.
  int turn;
  std::vector<std::string> legal;
  bool is_doubt;
  std::vector<Repair> repairs{};

  bool is_error() const { return severity_of(code) == Severity::error; }
};

/// A game as it was read, or a stretch of the input that holds none but has findings. It owns all
/// that it holds.
struct CheckedGame {
  uint64_t number;
  bool is_game;
  std::vector<LocatedFinding> findings{};
  Record
      record{};  ///< It stops at any fault, and has no `start` if the tags leave nothing to replay.
  std::string typed{};       ///< A faulty game, as a file of KGN would hold it.
  std::string standalone{};  ///< A faulty game, as text that needs no defaults to be read again.
  Ruling ruling{};
  Ruling ruling_with_forfeits{};

  bool is_valid() const;

  /// All of the tags, as the canonical form has them.
  std::vector<Tag> tags() const;

  /// The canonical form, or the text as typed if it has an error.
  std::string kgn() const;

  /// The first error, or the reason that there is no game. It is empty for a valid game.
  MaybeRefusal fault() const;

  /// Refuses a game with an error, which JSON cannot hold.
  Checked<std::string> json() const;
  std::string ruling_json(IllegalAction illegal) const;
};

/// Gives the games of the inputs one by one, as values.
class GameStream {
 public:
  /// Repairs are sought until `errors_to_repair` errors have been met. The inputs must outlive it.
  explicit GameStream(Inputs& inputs, uint64_t errors_to_repair = 0);

  /// Returns nothing at the end.
  std::optional<CheckedGame> next();
  const Totals& totals() const { return totals_; }

 private:
  Inputs& inputs_;
  uint64_t errors_to_repair_;
  GameReader reader_;
  Batch batch_;
  Locator locator_ = batch_.locator();
  size_t next_ = 0;
  Totals totals_;
};

struct AdjudicateRequest {
  IllegalAction illegal = IllegalAction::leaves_unfinished;
  ReportStyle style{};
  Engine* engine = nullptr;  ///< If there is one, it gives its view of each unfinished game.
};

Outcome adjudicate(const AdjudicateRequest& request, Inputs& inputs, const Sink& report);

// The operations below write games, and return how many.

struct ConvertRequest {
  Format format = Format::kgn;

  /// It may change each valid game's record before that is written. It runs on the thread whose
  /// number it is given, and the step that it returns runs in the order of the games.
  std::function<LastStep(const ParsedGame&, size_t thread)> edit{};

  JsonForm json_form = JsonForm::canonical;
};

uint64_t convert(const ConvertRequest& request, Inputs& inputs, Destination& destination);

/// What a front gives to an operation that searches many games.
struct Searchers {
  std::function<Engine&(size_t thread)> engine_for;

  /// Is told how many of a game's actions are done, and how many there are, on any thread.
  std::function<void(const GamePlace&, size_t done, size_t all)> show_progress;

  Progress progress_of(const GamePlace& game) const {
    return [this, game](size_t done, size_t all) { show_progress(game, done, all); };
  }
};

/// Writes training data: a line of JSON for each move of each valid game. If there are searchers,
/// they value every legal move.
uint64_t write_decisions(Inputs& inputs, Destination& destination, const Searchers* searchers);

/// What a reader finds in the inputs, to compare with what a RecordWriter put there.
GamesDigest digest_of(Inputs& inputs);

struct FilterRequest {
  GameFilter tests{};
  bool inverts = false;
  bool drops_repeats = false;
  bool drops_repeated_moves = false;
  bool only_counts = false;
};

/// Returns the number of games picked.
Answer<uint64_t> filter(const FilterRequest& request, Inputs& inputs, Destination& destination);

}  // namespace kavade::app
