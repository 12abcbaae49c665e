// Builds a Record's tree from the actions that a Replayer has accepted. Call `begin`, then add
// everything in the order of the text, then call `finish`.

#pragma once

#include "record/record.hpp"

namespace kavade {

class TreeBuilder {
 public:
  void begin(Record& record);
  void add(Action action, SourceText span);
  void add_mark(int mark);

  /// `leads` says that the comment follows a turn number, and so belongs to the next action.
  void add_comment(std::string_view text, bool leads);
  void add_closing_comment(std::string_view text);

  /// Notes that the current variation stops at an error in this text.
  void add_side_fault(SourceText span);
  void open_variation();
  void close_variation();
  void finish();

 private:
  struct OpenLine {
    Line nodes;
    size_t last_move = 0;
    size_t last_run = 0;
    std::vector<std::string> waiting_comments;
  };

  void settle_waiting_comments();

  Record* record_ = nullptr;
  std::vector<OpenLine> lines_;
};

}  // namespace kavade
