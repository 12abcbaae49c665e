// An event as a screen runs it: each table is one game's text, which starts as a blank pairing.
// These operations show a table, enter its result, find the table of a score sheet, and say which
// table each doubt is about. The texts, joined, are the event's KGN for pair() and standings().

#pragma once

#include "app/event.hpp"

namespace kavade::app {

/// The table's round, number, players and result, as JSON.
std::string table_json(const std::string& text);

/// What a director says of a table.
struct TableDecision {
  enum class Kind : uint8_t {
    result,  ///< It becomes a ruling if the table has moves, or has been ruled on.
    ruling,
    appeal,
    clear,  ///< Takes back the appeal, or else the ruling, or else a result that has no moves.
    strike,
  };

  Kind kind;
  /// Each seat's place, from 1. Equal places tie, and 0 says that the player did not come.
  std::vector<uint64_t> places{};
  std::string reason{};
};

/// Returns the table's new text. Its moves are never changed.
Checked<std::string> decide_table(const std::string& text, const TableDecision& decision);

struct PlaceRequest {
  std::optional<EntryList> entries;
  std::span<const std::string> tables;
  /// Every game gets a table, as when an event is imported. Otherwise the director is asked about
  /// a sheet that fills no blank one.
  bool accepts_all = false;
  /// The sheets belong to this table, whichever players and round they name.
  std::optional<uint64_t> chosen_table{};
};

struct PlacedSheet {
  enum class Fit : uint8_t {
    fills,     ///< Its table is a blank pairing.
    same,      ///< Its table has all that it says.
    newer,     ///< Its table has another game or result, which it could replace.
    added,     ///< It becomes the table with the next free number.
    unplaced,  ///< No table has its players in its round.
    no_game,   ///< It is text that holds no game, but might hold a result.
  };

  Fit fit;
  std::optional<size_t> table{};
  std::string text{};  ///< With its table's tags, and the players' names as the list spells them.
  std::string source{};
  uint64_t line = 0;  ///< Where text that was passed over stands in its source, or 0.
  /// What had to be guessed. The text no longer shows it, so the caller must keep these.
  std::vector<std::string> doubts{};
};

std::vector<PlacedSheet> place_sheets(const PlaceRequest& request, Inputs& sheets);

struct TableDoubt {
  std::optional<size_t> table;
  Code code;
  std::string message;
};

/// The doubts that standings() would report for these tables.
Answer<std::vector<TableDoubt>> review_tables(TournamentSettings settings,
                                              std::span<const std::string> tables);

}  // namespace kavade::app
