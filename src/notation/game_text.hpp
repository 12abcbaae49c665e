#pragma once

#include <span>
#include <string>
#include <vector>

#include "findings/locator.hpp"
#include "record/tags.hpp"

namespace kavade {

inline constexpr size_t largest_game = size_t{16} << 20U;

enum class Format : uint8_t { kgn, json, jsonl };

/// One game's stretch of a file, or a stretch that holds no game.
struct GameText {
  enum class Kind : uint8_t {
    game,
    too_large,  ///< A game past the limit, or the first piece of it.
    remainder,  ///< More of something that has been reported already.
    no_game,    ///< Something else, which `code` and `message` describe.
  };

  Kind kind = Kind::game;
  bool ends_among_tags = false;  ///< At a comment that was probably typed between one game's tags.
  Span whole{};                  ///< With its title.
  Span title{};
  Span body{};  ///< From the first tag on.
  Span movetext{};
  size_t first_tag = 0;
  size_t tag_count = 0;
  uint64_t number = 0;
  Code code = Code::none;
  std::string message{};

  bool is_game() const { return kind == Kind::game || kind == Kind::too_large; }

  static GameText complaint(Span place, Code code, std::string message) {
    return {.kind = Kind::no_game, .whole = place, .code = code, .message = std::move(message)};
  }
};

/// Some whole games of one file, with the text that their spans point into.
struct Batch {
  std::string file;
  Format format = Format::kgn;
  std::string text;
  Location origin;
  std::vector<GameText> games;
  std::vector<TagText> tags;

  std::span<const TagText> tags_of(const GameText& game) const {
    return std::span(tags).subspan(game.first_tag, game.tag_count);
  }
};

}  // namespace kavade
