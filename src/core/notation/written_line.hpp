#pragma once

#include "notation/movetext.hpp"

namespace kavade {

/// An action of the main line as it was typed, legal or not, or something unreadable in its place.
struct WrittenAction {
  enum class Kind : uint8_t { move, shells, unreadable };

  Kind kind;
  Span place;  ///< Of a throw, its digits.
  std::string text;
  Span number;  ///< The turn number before it, if it has one.

  bool is_throw() const { return kind == Kind::shells; }

  /// With its number.
  const char* start() const { return (number.empty() ? place : number).data(); }
};

/// The point just before a written action, or after the last, as far as the main line is legal.
struct LinePoint {
  size_t action;
  Walk walk;
};

/// A game's main line, as its reader cut it.
struct WrittenLine {
  WrittenLine(const Header& header, std::span<const Passage> passages, Span typed,
              const Record& record);

  /// An action with the colon that follows it, if it is a throw and one does.
  Span whole(size_t action) const;

  Span text;
  std::vector<WrittenAction> actions;
  std::vector<LinePoint> points;  ///< From the fault back.
};

}  // namespace kavade
