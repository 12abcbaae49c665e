// Restores KGN that was pasted into a spreadsheet and saved again, before the splitters see it.

#pragma once

#include <string>
#include <vector>

namespace kavade {

/// Undoes what a spreadsheet does to KGN pasted down one column: it saves each line that holds a
/// quote or a comma in quotes, and may pad every line with empty cells.
class PastedColumn {
 public:
  /// Rewrites the lines of `text` from `start` on, and notes in `cuts` where quotes were.
  void unwrap(std::string& text, size_t start, std::vector<size_t>& cuts);

 private:
  void unwrap_line(std::string_view line, std::string& text, std::vector<size_t>& cuts);

  bool is_within_ = false;
  bool in_braces_ = false;  ///< A comment may quote such lines.
  std::string padding_;
};

}  // namespace kavade
