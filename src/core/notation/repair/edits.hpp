// Generates the candidate edits that might undo a typing slip at or before the main line's error.
// Each generator starts at the error and works backwards; repairs.cpp tries what they offer.

#pragma once

#include <functional>

#include "notation/kgn/movetext.hpp"

namespace kavade {

/// An action of the main line as it was typed, legal or not, or something unreadable in its place.
struct WrittenAction {
  enum class Kind : uint8_t { move, shells, unreadable };

  Kind kind;
  SourceText place;  ///< For a throw, this is only its digits.
  std::string text;
  SourceText number;  ///< The turn number before it, if it has one.

  bool is_throw() const { return kind == Kind::shells; }

  /// Where the action starts, counting its turn number.
  const char* start() const { return (number.empty() ? place : number).data(); }
};

/// The point just before a written action, or after the last, as far as the main line is legal.
struct LinePoint {
  size_t action;
  Playback playback;
};

/// A game's main line as it was typed, cut into actions.
struct WrittenLine {
  WrittenLine(const Header& header, std::span<const Passage> passages, SourceText typed,
              const Record& record);

  /// An action's text, including the colon after a throw.
  SourceText with_colon(size_t action) const;

  SourceText text;
  std::vector<WrittenAction> actions;
  std::vector<LinePoint> points;  ///< They run backwards from the error.
};

/// One change to the movetext.
struct Edit {
  Suggestion change;
  size_t distance;  ///< The edit distance from what was typed, in characters.

  /// If not empty, this is equal for edits that are two ways of writing the same change.
  std::string meaning{};
};

/// Receives each edit, and returns whether to continue.
using EditVisitor = std::function<bool(Edit)>;

/// Offers edits that replace, drop or add one action, or swap two. The likeliest kinds come first.
void for_each_action_edit(const WrittenLine& line, const EditVisitor& visit);

/// Offers each legal action in place of the one that a finding is about.
void for_each_edit_at(const Finding& finding, const EditVisitor& visit);

/// Offers edits that drop a line that was typed twice, or correct the punctuation after a number or
/// a move.
void for_each_typing_edit(const WrittenLine& line, const EditVisitor& visit);

/// Offers edits that insert a turn that was skipped. The turn has `size` throws, or `size` moves in
/// a game without throws.
void for_each_missing_turn(const WrittenLine& line, int size, const EditVisitor& visit);

}  // namespace kavade
