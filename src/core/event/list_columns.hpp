// Settles which column of a newly given list holds the entrants, and that its rows keep to their
// columns. A list that a front has stored went through this when it came, and is not asked again.

#pragma once

#include "event/entry_list.hpp"

namespace kavade {

/// Finds the row of a list that is most like a header. A plain list of names has none.
std::optional<HeaderRow> find_list_header(SourceText text, const ColumnMeanings& meanings = {});

/// Heads the text's columns by their meanings. Refuses it if two could hold the entrants.
MaybeRefusal settle_list_columns(DocumentText& text, ColumnMeanings& meanings);

/// Refuses a row whose cells have slid under the wrong headings.
MaybeRefusal check_list_rows(const DocumentText& text);

/// Reads an entry list or a roster as its author made it, with the document's `columns`.
Checked<EntryList> import_list(const Document& document);

}  // namespace kavade
