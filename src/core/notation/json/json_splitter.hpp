#pragma once

#include <optional>

#include "notation/game_text.hpp"

namespace kavade {

inline constexpr int format_version = 1;

/// Cuts JSON into games: a list in its envelope, a bare list, or objects one after another.
class JsonSplitter {
 public:
  /// Goes by the start of the text, and by the file's name if that is damaged.
  static Format detect_format(std::string_view file, SourceText head);

  /// The first game in `text`, which goes on from the last call. Nothing if the text has no more.
  /// `is_last` says that the file ends with it.
  std::optional<GameText> split(SourceText text, bool is_last);

  /// Where the next game starts, in the text of one that is being skipped.
  static size_t find_next_game(SourceText text);

 private:
  enum class Within : uint8_t { nothing, bare_list, envelope };

  GameText take_game(SourceText text, bool is_last);

  Within within_ = Within::nothing;
};

/// Why this release cannot read a version, as the JSON writes it; empty if it can.
std::string version_fault(std::string_view version);

}  // namespace kavade
