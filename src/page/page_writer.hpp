// Writes the page as one HTML file: its script, the core as WebAssembly, and the games as text. The
// site is the same file, with what a browser needs to install it.

#pragma once

#include "app/inputs.hpp"

namespace kavade {

class PageWriter {
 public:
  /// Throws if the program was built without the page, and says how to get it. It goes through the
  /// languages, so no other thread may be running.
  explicit PageWriter(app::Sink sink, bool is_for_site = false);

  void add(std::string_view game);
  /// If there is a `report`, the page opens on it. It is HTML, and shows even where no script runs.
  void finish(std::string_view report = "");

 private:
  void begin();

  app::Sink sink_;
  bool is_for_site_;
  std::string early_words_;
  uint64_t games_ = 0;
  std::vector<std::string> first_games_;  ///< They are shown where no script runs.
};

struct SiteFile {
  std::string name;
  std::string bytes;
};

/// The service worker is last. Throws as PageWriter does.
std::vector<SiteFile> site_files();

}  // namespace kavade
