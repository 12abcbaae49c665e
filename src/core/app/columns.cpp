#include "app/columns.hpp"

#include <algorithm>

#include "event/files.hpp"
#include "notation/publisher.hpp"
#include "notation/sheets/passed_over.hpp"
#include "notation/sheets/table_splitter.hpp"

namespace kavade::app {
namespace {

/// A text with some of its cells emptied.
struct TrimmedSheet {
  std::string text;
  std::vector<std::string> emptied;  ///< The headings of those cells.
  size_t games = 0;                  ///< In the text as it was.

  TrimmedSheet(const std::string& whole, std::span<const std::string> kept) {
    SourceInputs inputs;
    inputs.add_text("", whole);
    for (Batch batch; inputs.next(batch);) {
      copied_to_ = batch.text.data();
      for (const GameText& game : batch.games) {
        games += game.is_game() ? 1 : 0;
        if (game.form != GameText::Form::table) continue;
        if (game.kind == GameText::Kind::game) {
          empty_cells(game.body);
        } else if (const SourceText header =
                       text_between(game.title.empty() ? game.whole.data() : end_of(game.title),
                                    end_of(game.whole));
                   starts_table_header(trim(header))) {
          read_header(header.substr(header.find_first_not_of("\r\n")), game.title, kept);
        }
      }
      text += text_between(copied_to_, end_of(batch.text));
    }
    if (emptied.empty()) text = whole;
  }

 private:
  void read_header(SourceText header, SourceText title, std::span<const std::string> kept) {
    separator_ = separator_of(header, title);
    read_row(header, separator_, row_);
    spare_.resize(row_.cells.size());
    std::ranges::transform(row_.cells, spare_.begin(), &TableCell::value);
    const auto found = find_affiliation(spare_);
    const std::string affiliation = found ? spare_[*found] : "Club";
    for (size_t column = 0; column < spare_.size(); ++column) {
      std::string& heading = spare_[column];
      if (heading.empty()) heading = fmt::format("Column {}", column + 1);
      if (is_known_column(heading) || heading == affiliation ||
          std::ranges::count(kept, heading) > 0)
        heading.clear();
    }
  }

  /// A cell that may dispute its row's result stays, so that it still raises its doubt.
  void empty_cells(SourceText rows) {
    for (; !rows.empty(); rows.remove_prefix(std::max<size_t>(row_.whole.size(), 1))) {
      read_row(rows, separator_, row_);
      for (size_t column = 0; column < std::min(row_.cells.size(), spare_.size()); ++column) {
        const TableCell& cell = row_.cells[column];
        if (spare_[column].empty() || cell.text.empty() || cell.is_left_open ||
            cell.may_hide_rows(spare_.size()) || could_change_a_result(cell.text))
          continue;
        text += text_between(std::exchange(copied_to_, end_of(cell.text)), cell.text.data());
        if (std::ranges::count(emptied, spare_[column]) == 0) emptied.push_back(spare_[column]);
      }
    }
  }

  const char* copied_to_ = nullptr;
  char separator_ = ',';
  TableRow row_;
  std::vector<std::string> spare_;  ///< Each column's heading, or nothing if the column stays.
};

/// The columns without which two games would run into one.
std::vector<std::string> columns_that_cut_games(const std::string& text) {
  const TrimmedSheet all(text, {});
  const auto keeps_games = [&](const std::vector<std::string>& kept) {
    return TrimmedSheet(TrimmedSheet(text, kept).text, {}).games == all.games;
  };
  if (all.emptied.empty() || keeps_games({})) return {};
  const auto enough = std::ranges::find_if(
      all.emptied, [&](const std::string& column) { return keeps_games({column}); });
  return enough != all.emptied.end() ? std::vector{*enough} : all.emptied;
}

}  // namespace

Checked<std::vector<std::string>> spare_columns_of_list(const std::string& text) {
  const auto list = read_list(text);
  if (!list) return list.refusal();
  std::vector<std::string> columns = *list ? (*list)->columns : std::vector<std::string>();
  if (const auto found = find_affiliation(columns))
    std::erase(columns, std::string(columns[*found]));
  return columns;
}

std::vector<std::string> spare_columns_of_sheet(const std::string& text) {
  return TrimmedSheet(text, columns_that_cut_games(text)).emptied;
}

std::string sheet_with_columns(const std::string& text, std::span<const std::string> kept) {
  std::vector<std::string> all = columns_that_cut_games(text);
  all.insert(all.end(), kept.begin(), kept.end());
  return TrimmedSheet(text, all).text;
}

}  // namespace kavade::app
