#pragma once

// Reads text as a command would, and keeps what a test may want to look at. The fuzz targets use
// this too, so it needs no test framework.

#include <ostream>

#include "notation/game_reader.hpp"
#include "record/ruling.hpp"

namespace kavade::test {

/// A finding or a refusal that has outlived its input.
struct Seen {
  Code code = Code::none;
  std::string message{};
  uint64_t line = 0;
  uint64_t column = 0;
  int turn = 0;
  std::vector<std::string> legal{};
  std::string hint{};

  bool operator==(const Seen&) const = default;
};

std::ostream& operator<<(std::ostream& out, const Seen& seen);

/// A game, or a stretch of the input that holds none.
struct ReadGame {
  uint64_t number = 0;
  bool is_valid_game = false;
  std::string title{};
  std::vector<Seen> findings{};
  Record record{};
  Ruling ruling{};
  Ruling forfeit_ruling{};
};

struct ReadOptions {
  std::string file = "test";
  Defaults defaults{};
  Detail detail = Detail::record;
  size_t chunk = SourceOptions::default_chunk;
  Route route = Route::fastest;
};

void visit_entries(std::string_view text, const ReadOptions& options,
                   const ParsedGameVisitor& visit);
std::vector<ReadGame> read_games(std::string_view text, const ReadOptions& options = {});

/// Throws unless the text holds exactly one.
ReadGame read_game(std::string_view text, const ReadOptions& options = {});

std::vector<Seen> findings_in(std::string_view text, const ReadOptions& options = {});

/// The canonical KGN of each valid game, and the first error of everything else that has one.
std::vector<std::string> canonical_games(std::string_view text, const ReadOptions& options = {});

/// What `convert` writes; with Format::kgn, what `fmt` does.
std::string converted(std::string_view text, Format format);

/// The canonical movetext of one game, without the blank line after it.
std::string canonical_movetext(std::string_view text);

}  // namespace kavade::test
