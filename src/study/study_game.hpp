#pragma once

#include "notation/record_stream.hpp"
#include "study/view.hpp"

namespace kavade {

/// A game kept for study, after the text that it came from is gone.
struct StudyGame {
  uint64_t number;
  Record record;                    ///< Up to any fault. `start` is null if nothing can be shown.
  std::vector<std::string> errors;  ///< Each on one line, with its place.

  /// Takes the entry's record.
  static StudyGame from(const Entry& entry);

  /// "North club v South club", or "Unreadable game".
  std::string players() const;

  /// "Teen Goti, Winter meet, round 2"
  std::string occasion() const;

  /// "1-0", "0-1 (resignation)"
  std::string outcome() const;
};

/// A game's tree laid flat. Step 0 is the start, and the main line comes next.
class StepTree {
 public:
  struct Step {
    View view;  ///< After the action.
    size_t parent = 0;
    std::vector<size_t> children{};  ///< The continuation, then the variations that replace it.
    const Node* node = nullptr;
    std::string text{};  ///< With its marks.
    int turn = 0;
    int seat = 0;
    bool starts_turn = false;
    size_t row = 0;
  };

  /// One turn of one line. A turn's variations come after it, one level deeper.
  struct Row {
    int depth;
    bool opens_line;
    std::vector<size_t> steps;
  };

  /// The record must outlive the tree.
  explicit StepTree(const Record& record);

  const std::vector<Step>& steps() const { return steps_; }
  const Step& operator[](size_t index) const { return steps_[index]; }
  const std::vector<Row>& rows() const { return rows_; }
  size_t main_line_end() const { return record_.main.size(); }

  /// The main line's last step in this turn or before it.
  size_t end_of_turn(uint64_t turn) const;

  /// The next alternative to a step's action, or else the first to the action after it; or the step
  /// itself if there is neither.
  size_t side_line_from(size_t step) const;

  /// The action that the step's side line replaces; in the main line, the step itself.
  size_t out_of_side_line(size_t step) const;

  /// "12." or "12..."
  std::string number_of(size_t step) const;

  /// "12. 4: S4 3: S7!"
  std::string row_text(const Row& row) const;

  /// What to read at a step, with clocks and scores put into words.
  std::vector<std::string> remarks(size_t step) const;

 private:
  void add_line(const Line& line, size_t parent, int depth);

  const Record& record_;
  std::vector<Step> steps_;
  std::vector<Row> rows_;
};

}  // namespace kavade
