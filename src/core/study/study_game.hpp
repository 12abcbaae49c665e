// A game prepared for stepping through. StudyGame holds the record with its errors, and StepTree
// numbers every action of every line, so that a screen can name a position by one index.

#pragma once

#include <unordered_map>

#include "notation/game_reader.hpp"
#include "study/board_view.hpp"

namespace kavade {

/// A share of 1 as a whole percentage, without the sign.
std::string percent_text(double share);

/// A game with its errors. Unlike a ParsedGame, it stays valid after the input text is gone.
struct StudyGame {
  /// An error, with the action that it follows or stands in place of.
  struct Fault {
    enum class Place : uint8_t { none, after, instead };

    std::string typed;
    std::string message;
    Place place = Place::none;
    const Node* node = nullptr;  ///< Null for the start.
    bool is_in_variation = false;
  };

  uint64_t number;

  /// The game up to any error. Its `start` is null if nothing can be shown.
  Record record;

  std::vector<std::string> errors;  ///< Each error as one line of text, with its line and column.
  std::vector<Fault> faults{};      ///< The same errors, placed in the tree.

  /// Moves the record out of `parsed`.
  static StudyGame from(const ParsedGame& parsed);

  /// Returns "North club v South club", say, or "Unreadable game".
  std::string players() const;

  /// Names the game and the event, as in "Teen Goti, Winter meet, round 2".
  std::string occasion() const;

  bool is_ruled() const { return !record.decision().empty(); }
  bool is_puzzle() const;

  /// The result that it states, or else the one that its moves have reached.
  std::optional<Result> result() const;

  /// Says how the game ended: "1-0", "0-1 (resignation)", "error", or "ruled 0-1 on appeal (the
  /// sheet: 1-0)".
  std::string outcome() const;
};

/// A game's tree flattened into an array of steps. Step 0 is the start, the main line follows it in
/// order, and the variations come last.
class StepTree {
 public:
  /// One action. It is kept small, since a game may have a million.
  struct Step {
    const Node* node = nullptr;
    uint32_t parent = 0;
    uint32_t next = 0;         ///< The continuation; 0 at the end of a line.
    uint32_t alternative = 0;  ///< The next variation that replaces the same action; 0 if none.
    uint32_t row = 0;
    /// KGN makes a variation replace an action, so one that goes on from the end of a game starts
    /// by repeating it. This is the main line's step that is repeated with nothing new to say, or
    /// 0.
    uint32_t repeats = 0;
    int turn = 0;
    uint8_t seat = 0;
    bool starts_turn = false;
  };

  /// One turn of one line, which is the steps from `first` up to `end`. The rows of its variations
  /// come after it, one level deeper.
  struct Row {
    uint32_t first;
    uint32_t end;
    int depth;
    bool opens_line;
  };

  /// The record must have a start, and must outlive the tree.
  explicit StepTree(const Record& record);

  size_t size() const { return steps_.size(); }
  const Step& operator[](size_t index) const { return steps_[index]; }
  const std::vector<Row>& rows() const { return rows_; }
  size_t main_line_end() const { return record_.main.size(); }

  /// The board after a step, valid until the next call. Asking for steps in order is quickest.
  const BoardView& view(size_t step) const;

  /// The same with the author's arrows and highlights.
  BoardView drawn_view(size_t step) const;
  Drawings drawings(size_t step) const;
  bool has_diagram_mark(size_t step) const;

  /// Whether a printed game should have a diagram here: the author asked for one, or drew on it.
  bool wants_diagram(size_t step) const;

  /// Whether an analysis prefers this action to the one that was played.
  bool is_better(size_t step) const;

  /// The step of one of the record's nodes, or 0 for null.
  size_t step_of(const Node* node) const;

  /// The step's action as it is written, with its marks.
  std::string text(size_t step) const;

  /// The main line's last step in this turn or before it.
  size_t end_of_turn(uint64_t turn) const;

  /// The next alternative to a step's action, or else the first to the action after it; or the step
  /// itself if there is neither.
  size_t variation_from(size_t step) const;

  /// The action that the step's variation replaces; in the main line, the step itself.
  size_t out_of_variation(size_t step) const;

  /// The turn number: "12." if the step starts its turn, and otherwise "12...".
  std::string number_of(size_t step) const;

  /// A row as it is written, such as "12. 4: S4 3: S7!".
  std::string row_text(const Row& row) const;

  enum class Without : uint8_t { nothing, drawings, score };

  /// The comments at a step and the reason for its mark, with its drawings and figures such as
  /// clocks and scores put into words.
  std::vector<std::string> remarks(size_t step, Without without = Without::nothing) const;

  /// The comments at a step, with only the author's words.
  std::vector<std::string> plain_comments(size_t step) const;

  /// The comments at a step, exactly as the record has them.
  std::vector<std::string> comments(size_t step) const;

 private:
  void note_repeats(size_t first, size_t end);

  /// `last_choice` is the latest step that replaces the same action as this line's first.
  void add_line(const Line& line, size_t parent, int depth, size_t& last_choice);

  const Record& record_;
  std::vector<Step> steps_;
  std::vector<Row> rows_;

  /// The boards at every 64th step. `view` replays from the nearest one, or from its last answer.
  std::unordered_map<size_t, BoardView> landmarks_;
  mutable size_t viewed_step_ = 0;
  mutable BoardView viewed_;
};

}  // namespace kavade
