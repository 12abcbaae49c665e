#pragma once

#include "findings/finding.hpp"
#include "rules/state.hpp"

namespace kavade {

/// A token's plain text, and where it was typed.
struct Word {
  SourceText place;
  std::string_view text;
};

/// What every reader feeds: one game's play, in order. A reader of loose text may ask how the game
/// stands, since some tokens depend on it.
class GameVisitor {
 public:
  virtual ~GameVisitor() = default;

  virtual void on_number(SourceText place, int value, bool resumes) = 0;

  /// The word is the digits of one throw.
  virtual void on_throw(Word word, int value) = 0;

  /// The game's own rule for a move must match the word.
  virtual void on_move(Word word) = 0;
  virtual void on_pass(Word word) = 0;
  virtual void on_unreadable(Word word) = 0;
  virtual void on_mark(SourceText place, uint64_t mark) = 0;

  /// A comment is on the next action if it `leads`, or follows a turn number.
  virtual void on_comment(std::string_view text, bool leads) = 0;

  /// A game may have its result once in figures and once in words.
  virtual void on_result(SourceText place, bool is_in_words) = 0;
  virtual void on_open(SourceText place) = 0;
  virtual void on_close(SourceText place) = 0;

  /// The comment runs to the end of the game, and so hides any ")" too.
  virtual void on_unclosed_comment(SourceText place) = 0;

  /// An error that the reader found, which ends the line of play.
  virtual void on_fault(Finding finding) = 0;

  /// Null in a line that has ended, failed or not yet begun.
  virtual StatePtr state_in_play() const = 0;

  /// Whether a turn with this number could start here.
  virtual bool is_turn_due(int number) const = 0;

  /// Whether the last thing played was a move, a pass or the result.
  virtual bool follows_move() const = 0;
};

}  // namespace kavade
