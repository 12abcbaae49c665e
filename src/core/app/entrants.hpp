// Changes to an entry list, for a screen. Each takes the list's text and returns a new one, as CSV
// that `pair --entries` reads. An empty text is a list with nobody on it.

#pragma once

#include "app/inputs.hpp"
#include "tournament/entry_list.hpp"

namespace kavade::app {

/// Returns nothing for an empty text.
Checked<std::optional<EntryList>> read_entrants(const std::string& text);

/// The list's columns and entrants, as JSON.
Checked<std::string> entrants_json(const std::string& text);

/// Adds the entrants of another list, in any form that a list may have. They join in round `joins`
/// at the earliest. For someone who is on the list already, only empty columns are filled.
Checked<Answer<std::string>> add_entrants(const std::string& text, const std::string& more,
                                          uint64_t joins);

/// The list's own columns, except the one that says whom the entrants play for.
Checked<std::vector<std::string>> spare_columns_of_list(const std::string& text);

/// Returns the list without those columns, except the `kept` ones.
Checked<std::string> list_with_columns(const std::string& text, std::span<const std::string> kept);

/// Replaces one entrant, or with no `entrant` removes them. An old name stays as an alias, so that
/// a sheet with it still finds its player. `columns` names the entrant's `details`.
Checked<std::string> change_entrant(const std::string& text, size_t index,
                                    std::optional<Entrant> entrant,
                                    std::span<const std::string> columns);

}  // namespace kavade::app
