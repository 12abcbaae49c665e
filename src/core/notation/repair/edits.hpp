// The changes that would undo a slip, at or before the main line's fault. The latest places come
// first.

#pragma once

#include <functional>

#include "notation/kgn/movetext.hpp"

namespace kavade {

/// An action of the main line as it was typed, legal or not, or something unreadable in its place.
struct WrittenAction {
  enum class Kind : uint8_t { move, shells, unreadable };

  Kind kind;
  SourceText place;  ///< Of a throw, its digits.
  std::string text;
  SourceText number;  ///< The turn number before it, if it has one.

  bool is_throw() const { return kind == Kind::shells; }

  /// With its number.
  const char* start() const { return (number.empty() ? place : number).data(); }
};

/// The point just before a written action, or after the last, as far as the main line is legal.
struct LinePoint {
  size_t action;
  Playback playback;
};

/// A game's main line, as its reader cut it.
struct WrittenLine {
  WrittenLine(const Header& header, std::span<const Passage> passages, SourceText typed,
              const Record& record);

  /// An action with the colon that follows it, if it is a throw and one does.
  SourceText whole(size_t action) const;

  SourceText text;
  std::vector<WrittenAction> actions;
  std::vector<LinePoint> points;  ///< From the fault back.
};

/// One change to the movetext.
struct Edit {
  Suggestion change;
  size_t distance;  ///< From what was typed, in characters.

  /// The same for two ways of writing one change.
  std::string meaning{};
};

/// Returns whether to go on.
using EditVisitor = std::function<bool(Edit)>;

/// One action replaced, dropped or added, or two swapped; the likeliest kinds first.
void for_each_action_edit(const WrittenLine& line, const EditVisitor& visit);

/// Each legal action in place of the one that a finding is about.
void for_each_edit_at(const Finding& finding, const EditVisitor& visit);

/// A line that was typed twice, dropped; or the wrong sign after a number or a move, put right.
void for_each_typing_edit(const WrittenLine& line, const EditVisitor& visit);

/// A turn put in, for a line that was skipped. It has `size` throws, or moves in a game with none.
void for_each_missing_turn(const WrittenLine& line, int size, const EditVisitor& visit);

}  // namespace kavade
