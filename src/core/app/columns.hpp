// The columns of a list or a table, for a front that stores what it imports. It asks what they mean
// if their headings do not say. It also asks which of the unused ones to keep, since what it never
// stored cannot leak.

#pragma once

#include "app/inputs.hpp"

namespace kavade::app {

struct HeadedText {
  std::string text;                     ///< With the meanings as its headings.
  std::vector<std::string> headings{};  ///< As they were typed. There are none if it is no table.
  std::vector<std::string> examples{};  ///< A cell from under each heading.
  std::vector<std::string> meanings{};  ///< What each column is taken for, or else Other.
  /// The text below a new row of headings, in case a list's first row is an entrant. It is empty if
  /// the list has that row already.
  std::string with_new_headings{};
  bool is_settled = true;  ///< No meaning is missing, and none is in doubt.
};

/// `meanings` has one for each column of the text's header, or is empty.
HeadedText head_columns(const std::string& text, TableKind kind,
                        std::span<const std::string> meanings);

/// An entry list's own columns, except the one that says whom the entrants play for.
Checked<std::vector<std::string>> spare_columns_of_list(const std::string& text);

/// The headings of the filled columns that no table of games in the text uses.
std::vector<std::string> spare_columns_of_sheet(const std::string& text);

/// Returns the text with those columns emptied, except the `kept` ones.
std::string sheet_with_columns(const std::string& text, std::span<const std::string> kept);

}  // namespace kavade::app
