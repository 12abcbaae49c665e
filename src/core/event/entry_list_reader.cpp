// Reads an entry list, which may be a table with a header or a plain list of names.

#include "event/entry_list.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <unordered_map>

#include "event/list_header.hpp"
#include "event/listed_name.hpp"
#include "notation/decoder.hpp"
#include "notation/sheets/cell_faults.hpp"
#include "notation/sheets/cells.hpp"
#include "notation/sheets/chat.hpp"
#include "notation/sheets/short_rows.hpp"
#include "record/claims.hpp"
#include "record/date.hpp"
#include "text/front_advice.hpp"
#include "text/names.hpp"
#include "text/plain_text.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

constexpr uint64_t last_round = 1000;

std::optional<uint64_t> round_in_cell(std::string_view text) {
  text = trim(text);
  if (text.ends_with(".0")) text.remove_suffix(2);
  const auto round = parse_unsigned(text);
  return round == 0 || round > last_round ? std::nullopt : round;
}

/// A spreadsheet may set the thousands apart, or write a decimal comma.
std::optional<double> rating_in(std::string text) {
  const size_t mark = text.find_first_of(", ");
  if (mark != SourceText::npos) text.replace(mark, 1, mark + 4 <= text.size() ? "" : ".");
  return parse_decimal(text);
}

/// It is too small to have thousands, so a comma in it is a decimal one.
std::optional<double> small_figure_in(std::string text, double largest) {
  std::ranges::replace(text, ',', '.');
  const std::optional<double> figure = parse_decimal(text);
  return figure > 0.0 && figure <= largest ? figure : std::nullopt;
}

bool means_unrated(std::string_view text) {
  constexpr std::array<std::string_view, 4> words{"n/a", "na", "none", "unrated"};
  return std::ranges::count(words, lower_case(text)) > 0;
}

/// "2", "2, 4", "2/4" or "2-4". Returns whether it is one of those.
bool read_absences(std::string text, Entrant& entrant) {
  std::ranges::replace_if(
      text, [](char c) { return std::string_view(",;/&+").find(c) != SourceText::npos; }, ' ');
  for (const std::string_view spaced : {" -", "- "}) {
    for (size_t at = 0; (at = text.find(spaced)) != SourceText::npos;) text.replace(at, 2, "-");
  }
  for (const std::string_view word : split_words(text)) {
    if (equal_ignoring_case(word, "and")) continue;
    const size_t dash = word.find('-');
    const auto first = round_in_cell(word.substr(0, dash));
    const auto last = dash == SourceText::npos ? first : round_in_cell(word.substr(dash + 1));
    if (!first || !last || *last < *first) return false;
    entrant.absences.emplace_back(*first, *last);
  }
  return true;
}

/// A cell's value, without the apostrophe that keeps a spreadsheet from taking it for a formula.
std::string unguarded_value(const TableCell& cell) {
  const std::string value = cell.value();
  return value.starts_with('\'') && value.find_first_of("=+-@") == 1 ? value.substr(1) : value;
}

/// Whether a row has several columns, and is not just a name with a comma, such as "Rao, A".
bool has_columns(const TableRow& row, char separator) {
  if (row.filled() < 2) return false;
  const SourceText second = row.cells[1].text;
  const bool is_spaced = row.whole.find(", ") != SourceText::npos;

  return separator != ',' || row.filled() > 2 || parse_decimal(row.cells[0].text) ||
         second.find('@') != SourceText::npos || !is_spaced;
}

bool looks_like_a_section(std::string_view name) {
  constexpr std::array<std::string_view, 9> words{
      "total", "withdrawn", "absent", "reserves", "waitinglist", "boys", "girls", "under", "u"};
  std::string key = name_key(name);
  std::erase_if(key, [](char c) { return is_digit(c) || c == ':' || c == '-'; });
  return (name.size() > 1 && std::ranges::count(words, key) > 0) || key.starts_with("thankyou") ||
         key.starts_with("thanks");
}

std::string with_column_advice(std::string message) {
  return with_advice(std::move(message), FrontAdvice::name_column,
                     {{"heading", "HEADING"}, {"meaning", "Name"}});
}

/// Reads texts into one list. Each of its steps returns what is wrong with the row, or nothing.
class ListReader {
 public:
  MaybeRefusal read(const DocumentText& text) {
    std::string fault;
    if (!find_header(text)) {
      fault = begin_plain_list();
    } else {
      fault = read_header(*ListHeader::of(row_));
    }
    while (fault.empty() && !rest_.empty()) fault = read_entrant();
    return fault.empty() ? std::nullopt : MaybeRefusal({Code::bad_row, place() + ": " + fault});
  }

  /// Leaves the header as the current row. The surest one near the top is taken.
  std::optional<ListHeader::Sign> find_header(const DocumentText& text) {
    constexpr uint64_t max_title_rows = 20;
    source_ = &text;
    std::optional<ListHeader::Sign> surest;
    const char* start = nullptr;
    bool is_first = true;
    for (rewind(); !rest_.empty() && row_number_ < max_title_rows; is_first &= row_.filled() == 0) {
      next_row_by_its_own_separator();
      const auto header = row_.cells.size() <= widest_row ? ListHeader::of(row_) : std::nullopt;
      const bool may_be_a_name =
          header && header->sign == ListHeader::Sign::word && row_.filled() == 1 && !is_first;
      if (!header || may_be_a_name || (surest && header->sign > *surest)) continue;
      if (surest && header->sign == *surest &&
          (*surest == ListHeader::Sign::name || filled_in_header_ > 1 || row_.filled() == 1))
        continue;
      surest = header->sign;
      start = row_.whole.data();
      filled_in_header_ = row_.filled();
    }
    rewind();
    while (surest && rest_.data() <= start) {
      next_row_by_its_own_separator();
      const bool is_heading = row_.whole.data() == start;
      if (row_.filled() == filled_in_header_ &&
          (!is_heading || (surest == ListHeader::Sign::word && filled_in_header_ == 1)))
        pass_over(is_heading);
    }
    return surest;
  }

  Checked<EntryList> finish(const std::string& file) {
    if (list_.entrants.empty())
      return Refusal{Code::bad_row, tr("{file} names nobody", {{"file", file}})};
    if (!dotted_rating_.empty() && std::ranges::any_of(list_.entrants, [](const Entrant& entrant) {
          return entrant.rating >= 100.0;
        }))
      return Refusal{Code::bad_row, dotted_rating_};
    for (Entrant& entrant : list_.entrants) entrant.details.resize(list_.columns.size());
    return std::move(list_);
  }

 private:
  /// A spreadsheet may save all of its empty columns, and has this many.
  static constexpr size_t widest_row = 16384;

  void rewind() {
    rest_ = source_->text;
    rows_passed_ = row_number_ = 0;
    locator_ = Locator(rest_, {}, {}, source_->tab.get());
  }

  void next_row() {
    read_row(rest_, separator_, row_);
    place_ = rest_.data();
    // A row's `whole` takes in the empty lines after it.
    row_number_ = rows_passed_ + 1;
    const SourceText line_ends = row_.whole.substr(row_.whole.find_last_not_of("\r\n") + 1);
    rows_passed_ += std::ranges::count(line_ends, '\n');
    rest_.remove_prefix(std::max<size_t>(row_.whole.size(), 1));
  }

  void next_row_by_its_own_separator() {
    separator_ =
        source_->tab ? ',' : separator_of(rest_, text_between(source_->text.data(), rest_.data()));
    next_row();
  }

  /// A workbook's row is known by its tab too.
  using RowPlace = std::pair<uint64_t, std::optional<std::string>>;

  RowPlace row_place() {
    if (!source_->tab) return {row_number_, std::nullopt};
    return {locator_.locate(place_).line, source_->tab->name};
  }

  std::string place() {
    const Location cell = source_->tab ? locator_.locate(place_) : Location{};
    return tr("{file}, row {row}",
              {{"file",
                source_->tab ? place_text(source_->name, source_->tab->name, cell) : source_->name},
               {"row", row_place().first}});
  }

  void pass_over(bool is_heading) {
    if (!is_separator_line(row_.whole) && !trim(row_.whole).starts_with("```"))
      list_.remarks.push_back(
          place() + ": " +
          tr(is_heading ? translatable("{text} is taken as a heading, and not as an entrant")
                        : translatable("{text} is taken as a title, and not as an entrant"),
             {{"text", in_quotes(trim(row_.whole))}}));
  }

  /// With no header, the list must have one name a line.
  std::string begin_plain_list() {
    constexpr uint64_t rows_sampled = 50;
    size_t rows = 0;
    size_t rows_with_columns = 0;
    size_t marked_rows = 0;
    counts_up_ = true;
    while (!rest_.empty() && rows < rows_sampled) {
      next_row_by_its_own_separator();
      if (row_.filled() == 0 || trim(row_.whole).starts_with("```")) continue;
      const ListLine line(row_.whole);
      counts_up_ &= line.number == ++rows;
      marked_rows += line.is_marked ? 1 : 0;
      const bool is_numbered_by_tab = line.number > 0 && separator_ == '\t' && row_.filled() == 2;
      if (const auto rivals = name_headings_in(row_); rivals.size() > 1 && rows == 1) {
        return with_column_advice(
            tr("no column is headed Name, and the entrants could be under {headings}; head one of "
               "them Name, or say which it is",
               {{"headings", list_with_or(rivals)}}));
      }
      const bool is_sure =
          row_.filled() > 1 && !is_numbered_by_tab &&
          (source_->tab || separator_ == '\t' || parse_decimal(row_.cells[1].text));
      if (is_sure || row_.cells.size() > widest_row ||
          std::ranges::any_of(row_.cells, is_list_heading))
        return no_name_column();
      rows_with_columns += !is_numbered_by_tab && has_columns(row_, separator_) ? 1 : 0;
    }
    rewind();
    separator_ = source_->tab ? ',' : '\t';
    if (2 * rows_with_columns > rows) {
      next_row();
      return no_name_column();
    }
    columns_.clear();
    expects_marks_ = 2 * marked_rows > rows;
    return "";
  }

  std::string read_header(const ListHeader& header) {
    columns_ = header.columns;
    for (; row_.cells.back().text.empty(); row_.cells.pop_back()) columns_.pop_back();
    details_.assign(columns_.size(), 0);
    std::set<std::string> seen;
    for (size_t column = 0; column < columns_.size(); ++column) {
      if (std::max(columns_.size(), list_.columns.size()) > EntryList::max_columns)
        return tr("a list has at most {most} columns", {{"most", EntryList::max_columns}});
      std::string name = row_.cells[column].value();
      if (name.empty()) name = "Column " + std::to_string(column + 1);
      if (!seen.insert(name_key(name)).second)
        return tr("two columns are headed {heading}", {{"heading", in_quotes(name)}});
      if (columns_[column] != ListColumn::detail) continue;
      for (const std::string_view known : list_column_names) {
        if (is_one_edit_apart(name, known) && known != "Name")
          return tr("a column is headed {heading}; did you mean {known}?",
                    {{"heading", in_quotes(name)}, {"known", known}});
      }
      if (!list_.find_column(name)) list_.columns.push_back(name);
      details_[column] = list_.find_column(name).value_or(0);
    }
    headings_.merge(seen);
    return "";
  }

  /// Lists that were pasted together have a header again, perhaps with other columns.
  std::optional<ListHeader> later_header() const {
    const auto is_known = [&](const TableCell& cell) {
      return headings_.contains(name_key(cell.value()));
    };
    auto header = ListHeader::of(row_);
    return header && (header->sign != ListHeader::Sign::word ||
                      std::ranges::any_of(row_.cells, is_known))
               ? header
               : std::nullopt;
  }

  std::string read_entrant() {
    next_row();
    // A chat puts a fence round pasted text.
    if (row_.filled() == 0 || trim(row_.whole).starts_with("```")) return "";
    if (std::string fault = fault_in_list_row(row_.whole); !fault.empty()) return fault;
    while (row_.cells.back().text.empty() && !row_.cells.back().is_left_open) row_.cells.pop_back();
    if (row_.cells.size() > EntryList::max_columns)
      return tr("a list has at most {most} columns", {{"most", EntryList::max_columns}});
    if (const auto header = later_header()) return read_header(*header);
    if (list_.entrants.size() == EntryList::max_entrants)
      return tr("a list holds at most {most} entrants", {{"most", EntryList::max_entrants}});
    if (expects_marks_ && !ListLine(row_.whole).is_marked) {
      pass_over(false);
      return "";
    }
    expects_marks_ = false;
    Entrant& entrant = list_.entrants.emplace_back();
    std::string fault = columns_.empty() ? read_line(entrant) : read_cells(entrant);
    if (!fault.empty()) return fault;
    place_ = row_.whole.data();
    if (entrant.leaves < entrant.joins)
      return tr(
          "{name} leaves after round {last}, before joining in round {first}",
          {{"name", in_quotes(entrant.name)}, {"last", entrant.leaves}, {"first", entrant.joins}});
    if (looks_like_a_section(entrant.name))
      list_.remarks.push_back(
          place() + ": " +
          tr("{text} is taken as an entrant; if it is a heading or a total, delete the row",
             {{"text", in_quotes(entrant.name)}}));
    fault = claim(entrant.name);
    for (const std::string& alias : entrant.aliases) fault = fault.empty() ? claim(alias) : fault;
    return fault;
  }

  std::string read_line(Entrant& entrant) {
    const TableCell& last = row_.cells.back();
    if (last.is_left_open || last.separators_across_lines)
      return tr("a quote is not closed in {text}", {{"text", in_quotes(last.text)}});
    const std::string typed = row_.filled() == 1 ? last.value() : std::string(trim(row_.whole));
    // A name may be copied from a chat with its stamp.
    const SourceText sent = after_stamp(typed);
    const ListLine line(sent);
    entrant.name = line.is_marked || counts_up_ ? line.name : sent;
    if (row_.filled() > 1 && entrant.name == typed) return no_name_column();
    const ListedName listed = name_in_list(entrant.name);
    entrant.name = listed.name;
    for (const std::string& said : listed.remarks) list_.remarks.push_back(place() + ": " + said);
    return fault_in_cell(entrant.name, true);
  }

  std::string read_cells(Entrant& entrant) {
    // A name by itself may have a comma in it.
    if (columns_.size() == 1 && row_.filled() > 1 && separator_ != '\t' && !source_->tab)
      row_.cells = {{trim(row_.whole)}};
    std::map<ListColumn, std::string> name_parts;
    for (size_t column = 0; column < row_.cells.size(); ++column) {
      const TableCell& cell = row_.cells[column];
      if (!cell.text.empty()) place_ = cell.text.data();
      if (cell.is_left_open)
        return tr("a quote is not closed in {text}", {{"text", in_quotes(cell.text)}});
      if (cell.may_hide_rows(std::max<size_t>(columns_.size(), 2)) || cell.is_ditto())
        return tr(
            "a ditto mark or a stray quote stands for a value, and may hide the rows below; "
            "type the value itself");
      if (cell.text.empty()) continue;
      if (column >= columns_.size())
        return tr("{text} is in no column; a cell with a comma needs quotes",
                  {{"text", in_quotes(cell.text)}});
      const bool is_name = columns_[column] == ListColumn::name ||
                           columns_[column] == ListColumn::aliases ||
                           columns_[column] > ListColumn::detail;
      if (std::string fault = fault_in_cell(cell.text, is_name); !fault.empty()) return fault;
      if (columns_[column] > ListColumn::detail) {
        name_parts[columns_[column]] = cell.value();
      } else if (columns_[column] == ListColumn::detail) {
        entrant.details.resize(list_.columns.size());
        entrant.details[details_[column]] = unguarded_value(cell);
      } else if (std::string fault = read_cell(columns_[column], unguarded_value(cell), entrant);
                 !fault.empty()) {
        return fault;
      }
    }
    for (const auto& [part, text] : name_parts)
      entrant.name += (entrant.name.empty() ? "" : " ") + text;
    return "";
  }

  std::string read_cell(ListColumn column, const std::string& typed, Entrant& entrant) {
    if (column == ListColumn::name) entrant.name = typed;
    if (column == ListColumn::rated_after) entrant.rated_after = typed;
    for (const std::string_view alias :
         split(typed, typed.find('/') != std::string::npos ? '/' : ';')) {
      if (column == ListColumn::aliases && !trim(alias).empty())
        entrant.aliases.emplace_back(trim(alias));
    }
    const std::string plain = plain_value(typed);
    if (column == ListColumn::name || column == ListColumn::aliases ||
        column == ListColumn::rated_after || plain.empty() || plain == "-")
      return "";
    const auto wants = [&](std::string_view message) {
      return tr(message, {{"column", list_column_names[static_cast<size_t>(column)]},
                          {"text", in_quotes(typed)},
                          {"last", last_round}});
    };
    if (column == ListColumn::deviation) {
      entrant.deviation = small_figure_in(plain, 1000);
      return entrant.deviation
                 ? ""
                 : wants(translatable("{column} takes a number above 0, such as 200, not {text}"));
    }
    if (column == ListColumn::volatility) {
      entrant.volatility = small_figure_in(plain, 1);
      return entrant.volatility
                 ? ""
                 : wants(translatable(
                       "{column} takes a number above 0 and up to 1, such as 0.06, not {text}"));
    }
    if (column == ListColumn::rating) {
      entrant.rating = rating_in(plain);
      if (dotted_rating_.empty() && entrant.rating < 10.0 && plain.size() == 5 && plain[1] == '.') {
        dotted_rating_ = place() + ": " +
                         tr("the Rating {text} is far below the others; if the dot sets off "
                            "thousands, leave it out",
                            {{"text", in_quotes(typed)}});
      }
      return entrant.rating || means_unrated(plain)
                 ? ""
                 : wants(translatable("{column} takes a number, not {text}"));
    }
    if (plain.find_first_of(", ") == std::string::npos && looks_like_date_or_time(plain))
      return wants(
          translatable("{column} takes rounds, not {text}, which looks like a date; make the "
                       "column text, and put commas between rounds"));
    if (column == ListColumn::absent)
      return read_absences(plain, entrant)
                 ? ""
                 : wants(translatable(
                       "{column} takes rounds up to {last}, such as 2, 4 or 2-4, not {text}"));
    const auto round = round_in_cell(plain);
    (column == ListColumn::joins ? entrant.joins : entrant.leaves) = round.value_or(1);
    return round ? ""
                 : wants(translatable("{column} takes a round's number, up to {last}, not {text}"));
  }

  std::string claim(const std::string& name) {
    constexpr size_t longest_name = 200;
    if (name.empty()) return tr("there is no name");
    if (names_nobody(name))
      return tr("{name} stands for an empty seat, and cannot be a name",
                {{"name", in_quotes(name)}});
    if (printable(name) != name)
      return tr("{name} holds a control character", {{"name", in_quotes(printable(name))}});
    if (count_characters(name) > longest_name)
      return tr("a name has at most {most} characters", {{"most", longest_name}});
    const RowPlace row = row_place();
    const RowPlace& first = rows_.emplace(name_key(name), row).first->second;
    if (first == row) return "";
    return tr(first.second ? translatable("{name} is in row {row} of {tab} too")
                           : translatable("{name} is in row {row} too"),
              {{"name", in_quotes(name)},
               {"row", first.first},
               {"tab", in_quotes(first.second.value_or(""))}});
  }

  std::string no_name_column() const {
    const auto header = find_header_by_shape(source_->text);
    if (!header && !source_->tab && trim(row_.whole).find(", ") != SourceText::npos &&
        !std::ranges::any_of(row_.whole, is_digit))
      return tr(
          "{text} may be several names; put one on each line, or give a table a column headed Name",
          {{"text", in_quotes(trim(row_.whole))}});
    return with_column_advice(tr("this looks like a table, but no column is headed Name") +
                              (header ? ": " + headings_text(header->headings()) : "") + "; " +
                              tr("give the entrants' column that heading, or say which it is"));
  }

  const DocumentText* source_ = nullptr;
  SourceText rest_;
  Locator locator_{"", {}};
  char separator_ = ',';
  TableRow row_;
  const char* place_ = nullptr;
  uint64_t row_number_ = 0;
  uint64_t rows_passed_ = 0;
  size_t filled_in_header_ = 0;
  std::vector<ListColumn> columns_;  ///< There are none in a plain list.
  std::vector<size_t> details_;      ///< Each column's place among the list's own.
  std::set<std::string> headings_;
  bool counts_up_ = false;  ///< The lines of a plain list are numbered 1, 2, 3 and so on.
  /// Most of the lines are numbered or have bullets, and no such line has come yet.
  bool expects_marks_ = false;
  /// The error for a rating such as 1.620, which is given only if other ratings are large.
  std::string dotted_rating_;
  std::unordered_map<std::string, RowPlace> rows_;  ///< Of each name and alias.
  EntryList list_;
};

}  // namespace

Checked<std::vector<DocumentText>> EntryList::texts_of(const Document& document,
                                                       std::vector<std::string>& remarks,
                                                       const Preparer& prepare) {
  constexpr size_t largest = size_t{4} << 20U;
  auto texts = read_texts(document, largest, remarks);
  if (!texts) return texts;
  for (DocumentText& text : *texts) {
    if (text.undecodable) return *text.undecodable;
    if (!prepare || (texts->size() > 1 && starts_table(text.text))) continue;
    if (const MaybeRefusal refusal = prepare(text)) return *refusal;
  }
  if (texts->size() == 1) return texts;
  // A tab of "School name" is no list of entrants if another has a surer heading.
  const auto is_sure = [](const DocumentText& text) {
    return ListReader().find_header(text).value_or(ListHeader::Sign::word) !=
           ListHeader::Sign::word;
  };
  const bool any_is_sure = std::ranges::any_of(*texts, is_sure);
  std::erase_if(*texts, [&](const DocumentText& text) {
    if (starts_table(text.text)) return true;
    if (any_is_sure ? is_sure(text) : ListReader().find_header(text).has_value()) return false;
    remarks.push_back(tr("{file} has no column headed Name, so nobody is entered from it",
                         {{"file", text.title()}}));
    return true;
  });
  if (texts->empty())
    return Refusal{Code::bad_row,
                   with_column_advice(tr("{file} has no table with a column headed Name",
                                         {{"file", document.name}}))};
  return texts;
}

Checked<EntryList> EntryList::read(const Document& document, const Preparer& prepare) {
  std::vector<std::string> remarks;
  const auto texts = texts_of(document, remarks, prepare);
  if (!texts) return texts.refusal();
  ListReader reader;
  for (const DocumentText& text : *texts) {
    if (const MaybeRefusal refusal = reader.read(text)) return *refusal;
  }
  auto list = reader.finish(document.name);
  if (list) list->remarks.insert(list->remarks.begin(), remarks.begin(), remarks.end());
  return list;
}

}  // namespace kavade
