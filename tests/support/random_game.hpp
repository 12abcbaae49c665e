#pragma once

// Random annotated games. They are written here, and not by the KGN writer, so that a test can
// tell what the reader and the writer lose between them.

#include <string>
#include <vector>

#include "record/record.hpp"

namespace kavade::test {

struct GameRecipe {
  size_t variant;  ///< An index into `variants`.
  uint64_t seed;
  size_t length;                   ///< The most actions in the main line.
  std::vector<std::string> texts;  ///< For comments and tags: one line each, trimmed, not empty.
};

struct RandomGame {
  std::string kgn;
  std::vector<std::string> contents;
};

RandomGame random_game(const GameRecipe& recipe);

/// One sorted line for each tag, comment, mark and line of play, with the position it belongs to.
std::vector<std::string> contents_of(const Record& record);

}  // namespace kavade::test
