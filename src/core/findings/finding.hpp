// A finding is an error or a warning about a place in the input. Readers collect a game's findings
// in Findings, and a Locator turns their places into lines and columns.

#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "findings/code.hpp"

namespace kavade {

/// A place in the input is a view of its bytes, which becomes a line and column only when printed.
using SourceText = std::string_view;

inline SourceText text_between(const char* begin, const char* end) {
  return {begin, static_cast<size_t>(end - begin)};
}

inline const char* end_of(SourceText span) { return span.data() + span.size(); }

/// Identifies one game in one file.
struct GamePlace {
  std::string_view file;
  uint64_t number;  ///< Counts the file's games from 1.
};

/// A proposed repair: replace the text `old` with `replacement`.
struct Suggestion {
  SourceText old;
  std::string replacement;
  bool mends_all = false;  ///< With this repair, the rest of the game is legal.

  /// The repair inserts a whole missing turn. Its actions are only one of the ways to fill the gap.
  bool fills_gap = false;
};

struct Finding {
  Code code = Code::none;
  SourceText span{};
  std::string message{};
  int turn = 0;                      ///< 0 outside the movetext.
  std::vector<std::string> legal{};  ///< What could have been played there.
  std::string hint{};
  std::optional<std::vector<Suggestion>> suggestions{};  ///< Best first, if they were asked for.

  /// A doubt is a place that could change who played, or a result, and that was passed over or had
  /// to be guessed. Every command that uses the result shows it.
  bool is_doubt = false;

  /// How many chat messages it covers, if it only says that they are no part of any game.
  uint32_t chat_messages = 0;

  /// The hint gives rules under which the whole game is legal.
  bool has_other_rules = false;

  bool is_error() const { return severity_of(code) == Severity::error; }
};

/// The findings of one game.
class Findings {
 public:
  /// At most this many errors are kept, and as many warnings. Later ones are dropped.
  static constexpr size_t max_kept = 1000;

  void add(Finding finding);
  void add(Code code, SourceText span, std::string message) {
    add({code, span, std::move(message)});
  }
  void add_doubt(Code code, SourceText span, std::string message) {
    add({.code = code, .span = span, .message = std::move(message), .is_doubt = true});
  }

  /// Forgets all but the first `count`.
  void truncate(size_t count);

  void sort_by_place();
  void clear() { truncate(0); }

  bool empty() const { return items_.empty(); }
  size_t size() const { return items_.size(); }
  size_t errors() const { return errors_; }
  size_t warnings() const { return items_.size() - errors_; }
  bool has(Code code) const;
  bool has_doubt() const;

  /// There must be at least one error.
  const Finding& first_error() const;

  auto begin() { return items_.begin(); }
  auto end() { return items_.end(); }
  auto begin() const { return items_.begin(); }
  auto end() const { return items_.end(); }

 private:
  std::vector<Finding> items_;
  size_t errors_ = 0;
};

/// A line and a column, both counted from 1. Columns count characters, not bytes.
struct Location {
  uint64_t line = 1;
  uint64_t column = 1;

  /// The location reached by reading `text` from this one.
  Location after(std::string_view text) const;
};

/// Says where each cell of a workbook's tab stands in the CSV that was made of it.
struct TabMap {
  struct Cell {
    Location in_text;
    uint32_t row;
    uint32_t column;
  };

  std::string name;
  std::vector<Cell> cells{};

  /// The row and the column of the cell that holds a place in the text.
  Location cell_at(Location in_text) const;
};

/// Names a row and a column as a spreadsheet does: "E2".
std::string cell_name(Location cell);

/// Names a place in a file for a message: "round1.kgn:9:4", or in a tab "results.xlsx:Round 1!E2".
std::string place_text(std::string_view file, std::string_view tab, Location location);

/// Turns pointers into a piece of a file into Locations. It resumes from the last pointer, so
/// asking in order takes a single pass.
class Locator {
 public:
  /// `cuts` lists, in ascending order, the offsets where a character of the file was left out of
  /// `text`. Columns still count those characters.
  Locator(std::string_view text, Location origin, std::span<const size_t> cuts = {},
          const TabMap* tab = nullptr)
      : text_(text),
        origin_(origin),
        cuts_(cuts),
        tab_(tab),
        cursor_(text.data()),
        location_(origin) {}

  /// In a workbook's tab, the line and the column are those of the cell.
  Location locate(const char* place);

  /// The same, but always in the text itself.
  Location locate_in_text(const char* place);

  /// It is empty outside a workbook.
  std::string_view tab() const { return tab_ != nullptr ? tab_->name : std::string_view(); }
  std::string_view text() const { return text_; }

 private:
  std::string_view text_;
  Location origin_;
  std::span<const size_t> cuts_;
  const TabMap* tab_;
  const char* cursor_;
  Location location_;
};

}  // namespace kavade
