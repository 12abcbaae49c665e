#pragma once

#include <functional>

#include "notation/game_text.hpp"
#include "record/game_visitor.hpp"
#include "record/header.hpp"
#include "record/reading.hpp"
#include "record/tree_builder.hpp"

namespace kavade {

/// Gives a reader the Replayer for a header's game. A null `builder` builds no tree.
class Replays {
 public:
  explicit Replays(Route route = Route::fastest);
  Replays(Replays&&) noexcept;
  Replays& operator=(Replays&&) noexcept;
  ~Replays();

  /// `remarks` gets the warnings that are about the text and not the play, unless it is null.
  void read(const Header& header, std::span<const Passage> passages, Reading& reading,
            TreeBuilder* builder, Findings* remarks);

  /// For a reader of something other than text.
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

}  // namespace kavade
