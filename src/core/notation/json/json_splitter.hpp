// Cuts a JSON file into the text of each game without parsing it, so that one damaged game does not
// spoil the rest. The file may be a list inside an envelope, a bare list, or JSON Lines.

#pragma once

#include <optional>

#include "notation/game_text.hpp"

namespace kavade {

inline constexpr int format_version = 1;

class JsonSplitter {
 public:
  /// Decides by the start of the text, and by the file's name if the start is damaged.
  static Format detect_format(std::string_view file, SourceText head);

  /// Returns the first game in `text`, if there is one. The text must continue from where the last
  /// game ended. `is_last` says that it runs to the end of the file.
  std::optional<GameText> split(SourceText text, bool is_last);

  /// The offset of the next game within the text of one that is being skipped, or npos.
  static size_t find_next_game(SourceText text);

 private:
  enum class Within : uint8_t { nothing, bare_list, envelope };

  GameText take_game(SourceText text, bool is_last);

  Within within_ = Within::nothing;
};

/// Says why this release cannot read a version, given as JSON text. It is empty if it can.
std::string version_fault(std::string_view version);

}  // namespace kavade
