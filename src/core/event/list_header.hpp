#pragma once

// What the columns of an entry list mean, and how its header is told from a title or an entrant.

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "notation/sheets/cells.hpp"

namespace kavade {

/// A name may be spread over several columns, which are joined. A detail is kept as it was typed.
enum class ListColumn : uint8_t {
  name,
  rating,
  deviation,
  volatility,
  rated_after,
  aliases,
  joins,
  leaves,
  absent,
  detail,
  first_name,
  middle_name,
  last_name
};

inline constexpr std::array<std::string_view, 9> list_column_names{
    "Name",    "Rating", "Deviation", "Volatility", "Rated after",
    "Aliases", "Joins",  "Leaves",    "Absent"};

struct ListHeader {
  /// How sure we are that the row is a header, surest first.
  enum class Sign : uint8_t {
    name,           ///< A column is headed Name.
    usual_heading,  ///< It has "Player's name", say, or first and last names.
    word,           ///< One cell has the word "name", as the name of a team might.
  };

  Sign sign;
  std::vector<ListColumn> columns;

  /// Returns nothing if no one column, or pair of columns, is clearly the name.
  static std::optional<ListHeader> of(const TableRow& row);
};

/// Whether a cell is a heading that a list often has, such as Rating or Club.
bool is_list_heading(const TableCell& cell);

/// What a heading says of the entrants' names: "Player's name" is the whole, and "Surname" a part.
/// "Team name" is the entrant only in an event for teams. "School" is none, and any heading that we
/// do not know is unknown.
enum class NameHeading : uint8_t { none, unknown, whole, part, team };
NameHeading name_heading_of(const TableCell& cell);

/// The cells that have the word "name", in quotes.
std::vector<std::string> name_headings_in(const TableRow& row);

}  // namespace kavade
