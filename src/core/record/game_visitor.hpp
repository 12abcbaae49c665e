// The interface between the parsers and the replay. A parser reports each token of a game's
// movetext to a GameVisitor, which Replayer implements.

#pragma once

#include "findings/finding.hpp"
#include "rules/state.hpp"

namespace kavade {

/// A token's plain text, and where it was typed.
struct Token {
  SourceText place;
  std::string_view text;
};

/// Receives one game's tokens in order. A parser of loose text may also ask about the position,
/// since the meaning of some tokens depends on it.
class GameVisitor {
 public:
  virtual ~GameVisitor() = default;

  /// Receives a turn number. `resumes` means that it continues a turn, as in "3...".
  virtual void on_number(SourceText place, int value, bool resumes) = 0;

  /// The word is the digits of one throw.
  virtual void on_throw(Token word, int value) = 0;

  /// The word must match the game's MoveRule.
  virtual void on_move(Token word) = 0;
  virtual void on_pass(Token word) = 0;
  /// The word must match `grammar::out`.
  virtual void on_out(Token word) = 0;
  virtual void on_unreadable(Token word) = 0;
  virtual void on_mark(SourceText place, uint64_t mark) = 0;

  /// A comment belongs to the next action if it `leads` or follows a turn number, and otherwise to
  /// the last.
  virtual void on_comment(std::string_view text, bool leads) = 0;

  /// A game may have its result once in figures and once in words.
  virtual void on_result(SourceText place, bool is_in_words) = 0;

  /// These two receive the brackets of a variation.
  virtual void on_open(SourceText place) = 0;
  virtual void on_close(SourceText place) = 0;

  /// The comment runs to the end of the game, and so hides any ")" too.
  virtual void on_unclosed_comment(SourceText place) = 0;

  /// An error that the reader found, which ends the line of play.
  virtual void on_fault(Finding finding) = 0;

  /// The current position, or null if the line has ended, has failed or has not yet begun.
  virtual StatePtr state_in_play() const = 0;

  /// Whether a turn with this number could start here.
  virtual bool is_turn_due(int number) const = 0;

  /// Whether the last thing played was a move, a pass or the result.
  virtual bool follows_move() const = 0;
};

}  // namespace kavade
