// The keys that detailed JSON adds to a game and to its actions, so that a viewer parses no
// position or comment and knows no rule. They repeat what the canonical keys decide.

#pragma once

#include "record/record.hpp"
#include "text/json_writer.hpp"

namespace kavade {

/// Writes the detail of one record, as members of objects that the caller has opened.
class JsonDetail {
 public:
  explicit JsonDetail(const State& start) : layout_(start.layout()) {}

  /// Writes the game's `board`.
  void write_board(JsonWriter& json) const;

  /// Writes the `pieces` and any `eval` of the position that the game starts from.
  void write_start(JsonWriter& json, const Record& record) const;

  /// Writes the numbers in an action's comments and, unless it is a throw, `pieces` and `moved`.
  void write_action(JsonWriter& json, const State& before, const Node& node) const;

 private:
  void write_pieces(JsonWriter& json, const State& state) const;

  Layout layout_;
};

}  // namespace kavade
