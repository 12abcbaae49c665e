// State is a position of any game behind one virtual interface. Make one with `make_state` in
// catalogue.hpp, list its `actions`, and `apply` one.

#pragma once

#include <memory>
#include <optional>

#include "rules/game.hpp"

namespace kavade {

/// The rules' answer to an action written as text.
struct CheckedAction {
  Code code = Code::none;
  Action action{};
  std::string reason{};

  bool is_legal() const { return code == Code::none; }
};

/// A position together with its game and options. Hot loops use the templates in game.hpp instead.
class State {
 public:
  virtual ~State() = default;
  virtual std::unique_ptr<State> clone() const = 0;

  virtual const GameInfo& game() const = 0;
  virtual const Options& options() const = 0;
  virtual int seats() const = 0;
  virtual Shells shells() const = 0;
  virtual bool earns_another_throw(int value) const = 0;
  virtual const Turn& turn() const = 0;
  virtual bool is_over() const = 0;
  virtual bool must_pass() const = 0;
  virtual Places places() const = 0;
  virtual ActionList actions() const = 0;

  /// The moves that the throws in hand allow, even while another throw is owed.
  virtual ActionList moves() const = 0;
  virtual uint64_t perft(int depth) const = 0;

  /// Whether this is the game's own starting position.
  virtual bool is_start() const = 0;

  /// A hash of the position, for detecting repetition. It is 0 in a game with throws.
  virtual uint64_t key() const = 0;

  /// The same game and options in the position that the text gives.
  virtual Checked<std::unique_ptr<State>> with_position(std::string_view text) const = 0;

  /// The action must be legal.
  virtual void apply(Action action) = 0;

  /// Parses and checks one action, such as "c1-e1", "4:", "pass" or "out3".
  virtual CheckedAction check_action(std::string_view word) const = 0;

  /// The length of the move that `text` starts with, legal or not, or 0 if it starts with none.
  virtual size_t move_length(std::string_view text) const = 0;

  /// Whether the game could have got here under other options, and the word would then be legal.
  virtual bool would_allow(const Options& others, std::string_view word) const = 0;

  /// `out` must be empty.
  virtual void write_position(PositionText& out) const = 0;
  virtual void write_move(std::string& out, Move move) const = 0;
  virtual MoveParts parts(Move move) const = 0;

  /// The hand-written static evaluation. The game must not be over.
  virtual ExpectedScores expected_scores() const = 0;

  virtual Layout layout() const = 0;
  virtual std::vector<PlacedPiece> pieces() const = 0;

  /// These encode actions and positions for a learner, as the templates in encoding.hpp do.
  virtual int action_id_count() const = 0;
  virtual int action_id(Action action) const = 0;
  virtual int observation_size() const = 0;
  virtual void write_observation(std::span<float> out) const = 0;

  /// The squares of the line that has won the game, in a game that is won by a line.
  virtual std::vector<std::string> winning_squares() const = 0;

  /// A note on what matters but does not show on the board, such as who has yet to capture. It is
  /// usually empty. If `names` are given, they stand for the seats.
  virtual std::string status_note(std::span<const std::string> names) const = 0;

  int seat() const { return turn().seat; }
  /// The seat whose action this is: the mover, or the seat that leaves.
  int actor_of(Action action) const { return action.is_out() ? action.value : seat(); }
  std::string seat_name() const { return game().seat_name(seat()); }
  std::unique_ptr<State> after(Action action) const;

  /// The board's result, once it has ended the game.
  std::optional<Result> result() const;

  /// The places earned so far, with the other seats tied.
  Result provisional_result() const { return Result::from_places(seats(), places()); }

  std::string text() const;
  void write_action(std::string& out, Action action) const;
  std::string action_text(Action action) const;
  std::vector<std::string> legal_texts() const;

  /// How the board ended the game: "Light has won", say. If `names` are given, they stand for the
  /// seats.
  std::string ending_text(std::span<const std::string> names = {}) const;

  /// The message for an error code that all games share.
  std::string explain(Code code, std::string_view word) const;
};

using StatePtr = std::unique_ptr<State>;

/// The seat in a word that `grammar::out` has matched.
constexpr int seat_in_out(std::string_view word) { return word.back() - '1'; }

Refusal unreadable_position(const GameInfo& game, std::string_view text);

/// The actions as they are written, with spaces between.
std::string line_text(const State& start, std::span<const Action> actions);

}  // namespace kavade
