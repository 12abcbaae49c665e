// What a user says that the columns of a table or a list mean. It is applied by heading those
// columns anew in the text, so that no reader needs to know of it, and so that a front which stores
// the text has stored the answer too.

#pragma once

#include <memory>

#include "notation/sheets/cells.hpp"

namespace kavade {

/// Entry lists and rosters are both lists.
enum class TableKind : uint8_t { games, list };

/// The meaning of a column that is only kept, whatever its heading seems to say.
inline constexpr std::string_view other_column = "Other";

/// All that a column can mean in this kind of table.
std::vector<std::string> meanings_for(TableKind kind);

struct ColumnMeaning {
  std::string heading;
  std::string meaning;
  bool was_used = false;  ///< Some header has had this heading.

  /// Reads "HEADING=MEANING".
  static Checked<ColumnMeaning> parse(std::string_view text);

  bool is_for(TableKind kind) const;
};

using ColumnMeanings = std::vector<ColumnMeaning>;

/// The first row of a table, by what stands in and below it.
struct HeaderRow {
  TableRow row;
  char separator = ',';
  SourceText below{};

  /// Reads the row that the text starts with.
  explicit HeaderRow(SourceText text);

  std::vector<std::string> headings() const;

  /// Returns the row with the meanings for its headings. A column that had one of those meanings by
  /// its own heading gives way, and gets "Other" before that heading.
  std::string with_meanings(ColumnMeanings& meanings, TableKind kind) const;
};

/// A header is sought in this many rows, since titles may stand above it.
inline constexpr size_t max_rows_to_header = 20;

/// Finds the header of what has the shape of a table, whatever its columns are called.
std::optional<HeaderRow> find_header_by_shape(SourceText text);

/// Gives the meanings to each header of a table of games, from the line that starts at `from`.
void apply_to_tables(ColumnMeanings& meanings, std::string& text, size_t from = 0);

/// Says which meanings a table of games lacks, with its headings and how to give them. It is empty
/// if the table can be read.
std::string missing_columns(const std::vector<std::string>& headings);

/// "its columns are headed "A" and "B"", for a refusal.
std::string headings_text(const std::vector<std::string>& headings);

}  // namespace kavade
