// The columns of a list or a table that Kavade does not use. A front that stores what it imports
// asks which of them to keep, since what it never stored cannot leak.

#pragma once

#include "app/inputs.hpp"

namespace kavade::app {

/// An entry list's own columns, except the one that says whom the entrants play for.
Checked<std::vector<std::string>> spare_columns_of_list(const std::string& text);

/// The headings of the filled columns that no table of games in the text uses.
std::vector<std::string> spare_columns_of_sheet(const std::string& text);

/// Returns the text with those columns emptied, except the `kept` ones.
std::string sheet_with_columns(const std::string& text, std::span<const std::string> kept);

}  // namespace kavade::app
