#pragma once

#include <functional>

#include "notation/game_reader.hpp"

namespace kavade {

/// Writes the page as one HTML file: its script, the core as WebAssembly, and the games as text.
class PageWriter {
 public:
  using Sink = std::function<void(std::string_view)>;

  /// A build with no toolchain for WebAssembly has no page.
  static bool is_built_in();

  explicit PageWriter(Sink sink) : sink_(std::move(sink)) {}

  void write(const ParsedGame& parsed);
  void finish();
  uint64_t games_written() const { return games_; }

 private:
  void begin();

  Sink sink_;
  uint64_t games_ = 0;
};

}  // namespace kavade
