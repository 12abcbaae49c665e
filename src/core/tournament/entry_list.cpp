#include "tournament/entry_list.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <unordered_map>

#include "notation/decoder.hpp"
#include "notation/sheets/cells.hpp"
#include "record/claims.hpp"
#include "text/names.hpp"
#include "text/plain_text.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

enum class ListColumn : uint8_t { name, rating, aliases, joins, leaves, absent, detail };
constexpr std::array<std::string_view, 6> list_columns{"Name",  "Rating", "Aliases",
                                                       "Joins", "Leaves", "Absent"};

ListColumn list_column_named(std::string_view typed) {
  const std::string key = name_key(typed);
  return static_cast<ListColumn>(
      std::ranges::find_if(list_columns,
                           [&](std::string_view name) { return equal_ignoring_case(name, key); }) -
      list_columns.begin());
}

std::optional<uint64_t> round_in_cell(std::string_view text) {
  text = trim(text);
  if (text.ends_with(".0")) text.remove_suffix(2);
  const auto round = parse_unsigned(text);
  return round == 0 ? std::nullopt : round;
}

/// A spreadsheet may set the thousands apart, or write a decimal comma.
std::optional<double> rating_in(std::string text) {
  const size_t mark = text.find_first_of(", ");
  if (mark != SourceText::npos) text.replace(mark, 1, mark + 4 <= text.size() ? "" : ".");
  return parse_decimal(text);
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

/// Each of its steps returns what is wrong with the row, or nothing.
class ListReader {
 public:
  explicit ListReader(SourceText text) : text_(text), rest_(text) {}

  std::string read() {
    std::string fault = find_header();
    while (fault.empty() && !rest_.empty()) fault = read_entrant();
    return fault;
  }

  uint64_t row_number() const { return row_number_; }
  EntryList& list() { return list_; }

 private:
  void next_row() {
    read_row(rest_, separator_, row_);
    // A row's `whole` takes in the empty lines after it.
    row_number_ = rows_passed_ + 1;
    const SourceText line_ends = row_.whole.substr(row_.whole.find_last_not_of("\r\n") + 1);
    rows_passed_ += std::ranges::count(line_ends, '\n');
    rest_.remove_prefix(std::max<size_t>(row_.whole.size(), 1));
  }

  std::string find_header() {
    constexpr uint64_t max_title_rows = 20;
    std::string fault;
    uint64_t faulty_row = 0;
    while (!rest_.empty() && row_number_ < max_title_rows) {
      separator_ = separator_of(rest_, text_between(text_.data(), rest_.data()));
      next_row();
      columns_.clear();
      for (const TableCell& cell : row_.cells) columns_.push_back(list_column_named(cell.value()));
      if (std::ranges::count(columns_, ListColumn::name) > 0) return read_header();
      const auto is_heading = [](const TableCell& cell) {
        const std::string key = name_key(cell.value());
        return list_column_named(key) != ListColumn::detail || key == "club" || key == "player";
      };
      const bool is_table =
          row_.filled() > 1 && (separator_ == '\t' || parse_decimal(row_.cells[1].text));
      if (fault.empty() && (is_table || std::ranges::any_of(row_.cells, is_heading))) {
        fault = "this looks like a table, but no column is headed Name";
        faulty_row = row_number_;
      }
    }
    row_number_ = faulty_row;
    rows_passed_ = 0;
    rest_ = text_;
    columns_ = {ListColumn::name};
    separator_ = '\t';
    return fault;
  }

  std::string read_header() {
    for (; row_.cells.back().text.empty(); row_.cells.pop_back()) columns_.pop_back();
    std::vector<std::string> seen;
    for (size_t column = 0; column < columns_.size(); ++column) {
      std::string name = row_.cells[column].value();
      if (name.empty()) name = "Column " + std::to_string(column + 1);
      if (std::ranges::count(seen, name_key(name)) > 0)
        return "two columns are headed " + in_quotes(name);
      seen.push_back(name_key(name));
      if (columns_[column] != ListColumn::detail) continue;
      for (const std::string_view known : list_columns) {
        if (is_one_edit_apart(name, known) && known != "Name")
          return fmt::format("a column is headed {}; did you mean {}?", in_quotes(name), known);
      }
      list_.columns.push_back(name);
    }
    return "";
  }

  std::string read_entrant() {
    next_row();
    // A chat puts a fence round pasted text.
    if (trim(row_.whole).starts_with("```")) return "";
    // Lists that were pasted together have the header again.
    const size_t name_column = std::ranges::find(columns_, ListColumn::name) - columns_.begin();
    if (row_.filled() == 0 ||
        (name_column < row_.cells.size() &&
         list_column_named(row_.cells[name_column].value()) == ListColumn::name))
      return "";
    if (list_.entrants.size() == EntryList::max_entrants)
      return fmt::format("a list holds at most {} entrants", EntryList::max_entrants);
    // A name by itself may have a comma in it.
    if (columns_.size() == 1 && row_.filled() > 1 && separator_ != '\t')
      row_.cells = {{trim(row_.whole)}};
    row_.cells.resize(std::max(row_.cells.size(), columns_.size()));
    Entrant& entrant = list_.entrants.emplace_back();
    for (size_t column = 0; column < row_.cells.size(); ++column) {
      const TableCell& cell = row_.cells[column];
      if (cell.is_left_open) return "a quote is not closed in " + in_quotes(cell.text);
      if (column >= columns_.size() && !cell.text.empty())
        return in_quotes(cell.text) + " is in no column; a cell with a comma needs quotes";
      if (column >= columns_.size()) continue;
      if (std::string fault = read_cell(columns_[column], cell.value(), entrant); !fault.empty())
        return fault;
    }
    if (entrant.leaves < entrant.joins)
      return fmt::format("{} leaves after round {}, before joining in round {}",
                         in_quotes(entrant.name), entrant.leaves, entrant.joins);
    std::string fault = claim(entrant.name);
    for (const std::string& alias : entrant.aliases) fault = fault.empty() ? claim(alias) : fault;
    return fault;
  }

  static std::string read_cell(ListColumn column, const std::string& typed, Entrant& entrant) {
    if (column == ListColumn::name) entrant.name = typed;
    if (column == ListColumn::detail) entrant.details.push_back(typed);
    for (const std::string_view alias : split(typed, '/')) {
      if (column == ListColumn::aliases && !trim(alias).empty())
        entrant.aliases.emplace_back(trim(alias));
    }
    const std::string plain = plain_value(typed);
    if (plain.empty() || plain == "-") return "";
    const auto wants = [&](std::string_view what) {
      return fmt::format("{} takes {}, not {}", list_columns[static_cast<size_t>(column)], what,
                         in_quotes(typed));
    };
    if (column == ListColumn::rating) {
      entrant.rating = rating_in(plain);
      return entrant.rating || means_unrated(plain) ? "" : wants("a number");
    }
    if (column == ListColumn::joins || column == ListColumn::leaves) {
      const auto round = round_in_cell(plain);
      (column == ListColumn::joins ? entrant.joins : entrant.leaves) = round.value_or(1);
      return round ? "" : wants("a round's number");
    }
    return column != ListColumn::absent || read_absences(plain, entrant)
               ? ""
               : wants("rounds, such as 2, 4 or 2-4");
  }

  std::string claim(const std::string& name) {
    constexpr size_t longest_name = 200;
    if (name.empty()) return "there is no name";
    if (names_nobody(name))
      return in_quotes(name) + " stands for an empty seat, and cannot be a name";
    if (printable(name) != name) return in_quotes(name) + " holds a control character";
    if (count_characters(name) > longest_name)
      return fmt::format("a name has at most {} characters", longest_name);
    const uint64_t first = rows_.emplace(name_key(name), row_number_).first->second;
    return first == row_number_ ? "" : fmt::format("{} is in row {} too", in_quotes(name), first);
  }

  SourceText text_;
  SourceText rest_;
  char separator_ = ',';
  TableRow row_;
  uint64_t row_number_ = 0;
  uint64_t rows_passed_ = 0;
  std::vector<ListColumn> columns_;
  std::unordered_map<std::string, uint64_t> rows_;  ///< Of each name and alias.
  EntryList list_;
};

}  // namespace

bool Entrant::plays_in(uint64_t round) const {
  return round >= joins && round <= leaves &&
         std::ranges::none_of(absences, [&](const auto& absence) {
           return round >= absence.first && round <= absence.second;
         });
}

std::optional<size_t> EntryList::find_column(std::string_view name) const {
  const auto found = std::ranges::find(columns, name_key(name), name_key);
  return found == columns.end() ? std::nullopt : std::optional<size_t>(found - columns.begin());
}

std::vector<size_t> EntryList::seeds() const {
  std::vector<size_t> order(entrants.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(),
                           [&](size_t entrant) { return entrants[entrant].rating; });
  return order;
}

Checked<EntryList> EntryList::read(const std::string& file, ByteSource& bytes) {
  constexpr size_t largest = size_t{4} << 20U;
  const auto refusal = [&](const std::string& why) { return Refusal{Code::bad_row, file + why}; };
  Decoder decoder(bytes);
  std::string text;
  while (text.size() <= largest && decoder.read(text, largest)) {
  }
  if (!decoder.binary_kind().empty())
    return refusal(fmt::format(" is {}; save the entry list as CSV", decoder.binary_kind()));
  if (text.size() > largest) {
    return refusal(
        fmt::format(" is too large: a list holds at most {} entrants, in 4 MiB", max_entrants));
  }
  if (decoder.has_lost_characters())
    return refusal(" has bytes that cannot be read; save it as UTF-8");
  ListReader reader(text);
  if (const std::string fault = reader.read(); !fault.empty())
    return refusal(fmt::format(", row {}: {}", reader.row_number(), fault));
  if (reader.list().entrants.empty()) return refusal(" names nobody");
  return std::move(reader.list());
}

}  // namespace kavade
