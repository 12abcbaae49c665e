#pragma once

#include "cli/common.hpp"
#include "system/replacement.hpp"

namespace kavade {

/// Where a command that rewrites records puts them: standard output, or the file that -o names.
class Destination {
 public:
  explicit Destination(const Arguments& arguments);

  void write(std::string_view text) { file_.output().write_untrusted(text); }

  /// Reports an entry's findings. `kept` says whether all of it reached the output.
  void account_for(const Entry& entry, bool kept);

  /// Replaces the file, unless that would cost a game.
  Exit finish(bool all_were_read, uint64_t games_written);

 private:
  std::string path_;
  Replacement file_;
  bool found_fault_ = false;
  bool would_lose_input_ = false;
  uint64_t left_out_ = 0;
};

/// Whether the record holds all that the entry's text said.
bool was_read_whole(const Entry& entry);

}  // namespace kavade
