#include "event/list_columns.hpp"

#include <algorithm>
#include <set>

#include "event/list_header.hpp"
#include "notation/sheets/short_rows.hpp"
#include "text/front_advice.hpp"
#include "text/names.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

void visit_rows_below(const HeaderRow& header, const std::function<void(const TableRow&)>& visit) {
  TableRow row;
  for (SourceText rest = header.below; !rest.empty();
       rest.remove_prefix(std::max<size_t>(row.whole.size(), 1))) {
    read_row(rest, header.separator, row);
    // Lists that were pasted together have a header again, perhaps with other columns.
    if (const auto later = ListHeader::of(row); later && later->sign != ListHeader::Sign::word)
      return;
    if (row.filled() > 0) visit(row);
  }
}

std::string place_in(const DocumentText& text, const char* place) {
  const Location location = Locator(text.text, {}, {}, text.tab.get()).locate(place);
  return tr("{file}, row {row}", {{"file", text.title()}, {"row", location.line}});
}

/// A column that could hold the entrants, or the pair of a first and a last name.
struct NameColumn {
  NameHeading heading;
  std::vector<size_t> columns{};
  std::vector<std::string> names{};  ///< The key of each row's name, if it has one.

  bool is_empty() const { return std::ranges::all_of(names, &std::string::empty); }

  bool has_repeats() const {
    std::set<std::string> seen;
    return std::ranges::any_of(
        names, [&](const std::string& name) { return name.empty() || !seen.insert(name).second; });
  }
};

/// The columns that are headed as the entrants'. In a form's export, Name is the account that sent
/// the row, so the form's own questions count too.
std::vector<NameColumn> name_columns(const HeaderRow& header) {
  const std::vector<std::string> headings = header.headings();
  const bool is_export = std::ranges::count(headings, "completiontime", name_key) > 0 &&
                         std::ranges::count(headings, "name", name_key) > 0;
  std::vector<NameColumn> all;
  NameColumn parts{NameHeading::part};
  for (size_t column = 0; column < std::min(headings.size(), EntryList::max_columns); ++column) {
    const NameHeading heading = name_heading_of(header.row.cells[column]);
    if (heading == NameHeading::part) {
      parts.columns.push_back(column);
    } else if (heading != NameHeading::none && (heading != NameHeading::unknown || is_export)) {
      all.push_back({heading, {column}});
    }
  }
  if (parts.columns.size() == 2) all.push_back(parts);
  return all;
}

/// Leaves those that have names under them. Two that agree count as one.
std::vector<NameColumn> filled_among(std::vector<NameColumn> all, const HeaderRow& header) {
  visit_rows_below(header, [&](const TableRow& row) {
    for (NameColumn& each : all) {
      std::string name;
      for (const size_t column : each.columns)
        name += column < row.cells.size() ? row.cells[column].value() : "";
      const bool is_name =
          name.find('@') == std::string::npos && std::ranges::any_of(name, [](char c) {
            return is_letter(c) || !is_ascii({&c, 1});
          });
      const bool is_headed_name = name_key(header.row.cells[each.columns[0]].value()) == "name";
      each.names.push_back(is_name || is_headed_name ? name_key(name) : "");
    }
  });
  std::erase_if(all, [](const NameColumn& each) { return each.is_empty(); });
  const bool has_clear_question = std::ranges::any_of(all, [&](const NameColumn& each) {
    return each.heading != NameHeading::unknown && each.heading != NameHeading::team &&
           name_key(header.row.cells[each.columns[0]].value()) != "name";
  });
  std::vector<NameColumn> filled;
  for (const NameColumn& each : all) {
    // A team that several rows share is whom they play for.
    const bool is_unlikely =
        each.heading == NameHeading::unknown
            ? has_clear_question || each.has_repeats()
            : each.heading == NameHeading::team && all.size() > 1 && each.has_repeats();
    if (!is_unlikely && std::ranges::count(filled, each.names, &NameColumn::names) == 0)
      filled.push_back(each);
  }
  return filled;
}

void rehead(DocumentText& text, const HeaderRow& header, ColumnMeanings& meanings) {
  const std::string typed(trim(header.row.whole));
  const std::string headed = header.with_meanings(meanings, TableKind::list);
  std::string changed(text_between(text.text.data(), header.row.whole.data()));
  changed += headed;
  // Lists that were pasted together repeat their header.
  for (SourceText rest = header.below; !rest.empty();) {
    const SourceText line = rest.substr(0, std::min(rest.find('\n'), rest.size() - 1) + 1);
    changed += trim(line) == typed ? headed : line;
    rest.remove_prefix(line.size());
  }
  text.text = std::move(changed);
}

}  // namespace

std::optional<HeaderRow> find_list_header(SourceText text, const ColumnMeanings& meanings) {
  const auto is_telling = [&](const TableCell& cell) {
    return name_heading_of(cell) > NameHeading::unknown ||
           std::ranges::any_of(meanings, [&](const ColumnMeaning& each) {
             return each.is_for(TableKind::list) &&
                    name_key(each.heading) == name_key(cell.value());
           });
  };
  std::optional<HeaderRow> best;
  std::pair<ptrdiff_t, size_t> most{0, SIZE_MAX};
  SourceText rest = text;
  for (size_t tried = 0; tried < max_rows_to_header && !rest.empty(); ++tried) {
    const HeaderRow header(rest);
    rest = header.below;
    // A title such as "Players" may stand above the header, which is then the wider.
    const std::pair signs{
        std::min<ptrdiff_t>(std::ranges::count_if(header.row.cells, is_telling), 1),
        std::min<size_t>(header.row.filled(), 2)};
    if (signs <= most) continue;
    most = signs;
    best = header;
  }
  return best ? best : find_header_by_shape(text);
}

MaybeRefusal settle_list_columns(DocumentText& text, ColumnMeanings& meanings) {
  auto header = find_list_header(text.text, meanings);
  if (!header) return std::nullopt;
  const std::vector<std::string> typed = header->headings();
  const bool is_told = std::ranges::any_of(meanings, [&](const ColumnMeaning& each) {
    return each.meaning == "Name" &&
           std::ranges::count(typed, name_key(each.heading), name_key) > 0;
  });
  const bool is_told_parts = std::ranges::any_of(meanings, [&](const ColumnMeaning& each) {
    return each.meaning.ends_with(" name") &&
           std::ranges::count(typed, name_key(each.heading), name_key) > 0;
  });
  if (!meanings.empty()) rehead(text, *header, meanings);
  header = find_list_header(text.text);
  if (is_told || !header) return std::nullopt;

  const std::vector<std::string> headings = header->headings();
  const std::vector<NameColumn> headed = name_columns(*header);
  if (headed.size() < 2) return std::nullopt;
  std::vector<NameColumn> filled = filled_among(headed, *header);
  if (is_told_parts && !filled.empty() && filled.back().columns.size() == 2)
    filled = {NameColumn(filled.back())};
  if (filled.empty()) return std::nullopt;
  if (filled.size() == 1 && filled[0].heading != NameHeading::unknown) {
    const std::vector<size_t>& columns = filled[0].columns;
    ColumnMeanings found{columns.size() == 1 ? ColumnMeaning{headings[columns[0]], "Name"}
                                             : ColumnMeaning{"Name", std::string(other_column)}};
    rehead(text, *header, found);
    return std::nullopt;
  }
  std::vector<std::string> rivals;
  for (const NameColumn& each : filled) {
    rivals.push_back(in_quotes(headings[each.columns[0]]));
    if (each.columns.size() > 1) {
      // Translators: the headings of two columns that hold a name between them.
      rivals.back() =
          tr("{heading} with {other}",
             {{"heading", rivals.back()}, {"other", in_quotes(headings[each.columns[1]])}});
    }
  }
  const std::vector<size_t>& last = filled.back().columns;
  return Refusal{
      Code::missing_column,
      with_advice(
          place_in(text, header->row.whole.data()) + ": " +
              tr("the entrants could be under {headings}; say which column holds them",
                 {{"headings", list_with_or(rivals)}}),
          FrontAdvice::name_column,
          {{"heading", printable(headings[last.size() == 1 ? last[0] : filled[0].columns[0]])},
           {"meaning", last.size() == 1 ? "Name" : other_column}})};
}

MaybeRefusal check_list_rows(const DocumentText& text) {
  // In a workbook, a cell knows its column.
  const auto header = text.tab ? std::nullopt : find_list_header(text.text);
  if (!header || !ListHeader::of(header->row)) return std::nullopt;
  ColumnShapes shapes(header->headings());
  visit_rows_below(*header, [&](const TableRow& row) { shapes.learn(row); });
  MaybeRefusal refusal;
  visit_rows_below(*header, [&](const TableRow& row) {
    if (const auto slip = refusal ? std::nullopt : shapes.slip_in(row))
      refusal = {Code::short_row, place_in(text, slip->place.data()) + ": " + slip->message};
  });
  return refusal;
}

Checked<EntryList> import_list(const Document& document) {
  ColumnMeanings meanings = document.columns ? *document.columns : ColumnMeanings();
  auto list = EntryList::read(document, [&](DocumentText& text) {
    const MaybeRefusal refusal = settle_list_columns(text, meanings);
    return refusal ? refusal : check_list_rows(text);
  });
  if (!list) return list;
  for (const ColumnMeaning& each : meanings) {
    if (!each.was_used && !each.is_for(TableKind::games))
      list->remarks.push_back(tr("{file} has no column headed {heading}, which --column names",
                                 {{"file", document.name}, {"heading", in_quotes(each.heading)}}));
  }
  return list;
}

}  // namespace kavade
