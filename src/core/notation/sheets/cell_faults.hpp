// What a spreadsheet can leave in a cell or a row that must not pass for data. All of it is told
// from the text alone, since CSV has nothing else, and the page keeps a workbook's tab as CSV.

#pragma once

#include "findings/finding.hpp"

namespace kavade {

/// A workbook's reader writes this for a formula that has no saved value.
inline constexpr std::string_view uncalculated_value = "#UNCALCULATED";

/// It ends a hidden or a struck-through row with one of these, in a cell beyond the last column.
inline constexpr std::string_view hidden_row_mark = "{this row is hidden}";
inline constexpr std::string_view struck_row_mark = "{this row is struck through}";

/// Whether a cell holds what a spreadsheet shows for a formula that failed, such as "#N/A".
bool is_error_value(std::string_view value);

/// Says why a cell's value cannot be used, or returns an empty string.
std::string fault_in_cell(std::string_view value, bool is_name);

/// Says that the row of an entry list is hidden or struck through, or returns an empty string.
std::string fault_in_list_row(SourceText row);

/// Adds a doubt for each row of the text that is hidden or struck through.
void doubt_marked_rows(SourceText text, Findings& findings);

}  // namespace kavade
