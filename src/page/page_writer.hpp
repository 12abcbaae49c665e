// Writes the page as one HTML file: its script, the core as WebAssembly, and the games as text.

#pragma once

#include "app/inputs.hpp"

namespace kavade {

class PageWriter {
 public:
  /// Throws if the program was built without the page, and says how to get it.
  explicit PageWriter(app::Sink sink);

  void add(std::string_view game);
  /// If there is a `report`, the page opens on it. It is HTML, and shows even where no script runs.
  void finish(std::string_view report = "");

 private:
  void begin();

  app::Sink sink_;
  bool has_games_ = false;
};

}  // namespace kavade
