// Reads the tabs of an .xlsx workbook (ECMA-376) or an .ods one (OpenDocument) as CSV.

#pragma once

#include "notation/archive/package.hpp"
#include "text/translation.hpp"

namespace kavade {

bool is_office_open_xml(const Package& package);
bool is_open_document(const Package& package);

// Each refuses another kind of document in the same format, such as a word processor's.
Checked<std::vector<ArchiveText>> read_xlsx(Package& package);
Checked<std::vector<ArchiveText>> read_ods(Package& package);

inline Refusal other_office_document() {
  return {Code::not_text, tr("this is an office document that we do not read; save it as plain "
                             "text, CSV, .xlsx or .ods")};
}

}  // namespace kavade
