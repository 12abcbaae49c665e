// Reads KGN movetext and replays it in the same pass. MovetextReader reads the games of a file, and
// `read_typed_actions` reads what a player types during a game.

#pragma once

#include <functional>
#include <optional>

#include "notation/game_text.hpp"
#include "record/game_visitor.hpp"
#include "record/header.hpp"
#include "record/reading.hpp"
#include "record/tree_builder.hpp"

namespace kavade {

/// Runs the Replayer for a header's game, reusing its memory from one game to the next. A null
/// `builder` means that no tree is built.
class MovetextReader {
 public:
  explicit MovetextReader(Route route = Route::fastest);
  MovetextReader(MovetextReader&&) noexcept;
  MovetextReader& operator=(MovetextReader&&) noexcept;
  ~MovetextReader();

  /// `remarks` gets the warnings that are about the text and not the play, unless it is null.
  void read(const Header& header, std::span<const Passage> passages, Reading& reading,
            TreeBuilder* builder, Findings* remarks);

  /// Passes the replayer to `reader`, for actions that come from another source, such as JSON.
  void feed(const Header& header, Reading& reading, TreeBuilder* builder,
            const std::function<void(GameVisitor&)>& reader);

  /// How many tokens of the last read missed the fast paths, which is a measure of its cost.
  size_t loose_tokens() const { return loose_tokens_; }

 private:
  struct Memory;

  Route route_;
  size_t loose_tokens_ = 0;
  std::unique_ptr<Memory> memory_;
};

struct TypedActions {
  std::vector<Action> actions;  ///< Those before any error, including supplied passes.
  std::vector<int> marks;
  std::vector<std::string> comments;
  std::optional<Finding> error;  ///< Its span is empty.
};

/// Removes and returns the next word, with the whole of any comment that starts in it.
std::string_view take_typed_word(std::string_view& words);

/// Reads movetext that goes on from `state`, exactly as a record's would be read.
TypedActions read_typed_actions(const State& state, std::string_view movetext);

}  // namespace kavade
