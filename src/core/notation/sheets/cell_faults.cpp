#include "notation/sheets/cell_faults.hpp"

#include <algorithm>

#include "text/translation.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace kavade {
namespace {

/// Excel's plain CSV has a question mark for each letter that it cannot save. One alone is the
/// usual way to say that a name is not known.
bool has_lost_its_letters(std::string_view name) {
  if (std::ranges::count(name, '?') < 2) return false;
  const auto is_in_a_letter = [](char c) {
    return is_letter(c) || static_cast<unsigned char>(c) >= 0x80;
  };
  // The "A" of a school's first team outlives the school's name.
  return std::ranges::count_if(name, is_in_a_letter) <= (name.starts_with("??") ? 1 : 0);
}

}  // namespace

bool is_error_value(std::string_view value) {
  // LibreOffice numbers most of its errors.
  if (value.starts_with("Err:")) return parse_unsigned(value.substr(4)).has_value();
  if (!value.starts_with('#')) return false;
  // CSV has them in the spreadsheet's own language. After English come German, French, Spanish,
  // Portuguese, Italian, Dutch and Russian.
  static const std::vector<std::string_view> errors = split_words(
      "#N/A #REF! #VALUE! #NAME? #DIV/0! #NUM! #NULL! #ERROR! #SPILL! #CALC! #FIELD! #BLOCKED! "
      "#CONNECT! #BUSY! #UNKNOWN! #EXTERNAL! #PYTHON! #GETTING_DATA "
      "#NV #BEZUG! #WERT! #ZAHL! "
      "#VALEUR! #NOM? #NOMBRE! #NUL! "
      "#N/D #¡REF! #¡VALOR! #¿NOMBRE? #¡DIV/0! #¡NUM! #¡NULO! "
      "#VALOR! #NOME? #NÚM! #NULO! "
      "#RIF! #VALORE! "
      "#N/B #VERW! #WAARDE! #NAAM? #DEEL/0! #GETAL! #LEEG! "
      "#Н/Д #ССЫЛКА! #ЗНАЧ! #ИМЯ? #ДЕЛ/0! #ЧИСЛО! #ПУСТО!");
  return std::ranges::count(errors, value) > 0;
}

std::string fault_in_cell(std::string_view value, bool is_name) {
  if (value == uncalculated_value)
    return tr(
        "this cell has a formula with no saved value; open the workbook in a spreadsheet, and save "
        "it again");
  if (is_error_value(value))
    return tr("this cell holds the error {error}; mend its formula, or type the value",
              {{"error", in_quotes(value)}});
  if (is_name && has_lost_its_letters(value))
    return tr(
        "the name {name} has question marks for its letters, which is how Excel's plain CSV saves "
        "Kannada and other scripts; save the original as \"CSV UTF-8\" or as .xlsx",
        {{"name", in_quotes(value)}});
  return "";
}

std::string fault_in_list_row(SourceText row) {
  if (trim(row).ends_with(hidden_row_mark))
    return tr("this row is hidden, perhaps by a filter; show it to enter it, or else delete it");
  if (trim(row).ends_with(struck_row_mark))
    return tr(
        "this row has text that is struck through; delete the row or that text, or take the line "
        "off it");
  return "";
}

void doubt_marked_rows(SourceText text, Findings& findings) {
  for (size_t at = text.find('{'); at != SourceText::npos; at = text.find('{', at + 1)) {
    const bool is_hidden = text.substr(at).starts_with(hidden_row_mark);
    if (!is_hidden && !text.substr(at).starts_with(struck_row_mark)) continue;
    const size_t start = text.rfind('\n', at) + 1;
    SourceText row = text.substr(start, at - start);
    while (row.ends_with(',') || row.ends_with(' ')) row.remove_suffix(1);
    findings.add_doubt(Code::hidden_row, row,
                       is_hidden ? tr("this row is hidden, perhaps by a filter, but it is read; "
                                      "show it if it counts, or else delete it")
                                 : tr("this row has text that is struck through, but it is read; "
                                      "delete the row or that text, or take the line off it"));
    at = std::min(text.find('\n', at), text.size());
  }
}

}  // namespace kavade
