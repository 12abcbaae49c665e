#include "app/columns.hpp"

#include <algorithm>

#include "event/chat_dates.hpp"
#include "event/files.hpp"
#include "event/list_columns.hpp"
#include "event/list_header.hpp"
#include "event/mentions.hpp"
#include "notation/publisher.hpp"
#include "notation/sheets/passed_over.hpp"
#include "notation/sheets/row_doubts.hpp"
#include "notation/sheets/short_rows.hpp"
#include "notation/sheets/table_splitter.hpp"

namespace kavade::app {
namespace {

std::string numbered_heading(size_t column) { return fmt::format("Column {}", column + 1); }

std::string with_numbered_headings(std::string text, const HeaderRow& header, size_t at) {
  std::vector<std::string> headings(header.row.cells.size());
  for (size_t column = 0; column < headings.size(); ++column)
    headings[column] = numbered_heading(column);
  return text.insert(at, join(headings, {&header.separator, 1}) + "\n");
}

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
      if (heading.empty()) heading = numbered_heading(column);
      if (is_known_column(heading) || heading == affiliation || is_headed_as_result(heading) ||
          is_headed_as_player(heading) || std::ranges::count(kept, heading) > 0)
        heading.clear();
    }
  }

  /// A cell that may dispute its row's result, or that dates it, stays to raise its doubt.
  void empty_cells(SourceText rows) {
    for (; !rows.empty(); rows.remove_prefix(std::max<size_t>(row_.whole.size(), 1))) {
      read_row(rows, separator_, row_);
      for (size_t column = 0; column < std::min(row_.cells.size(), spare_.size()); ++column) {
        const TableCell& cell = row_.cells[column];
        if (spare_[column].empty() || cell.text.empty() || cell.is_left_open ||
            cell.may_hide_rows(spare_.size()) || could_change_a_result(cell.text) ||
            disputes_its_row({spare_[column], cell.text}, {}) || timestamp_in(cell.text))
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

/// Whether a text holds games, and has no table that lacks a meaning.
bool has_readable_games(const std::string& text) {
  SourceInputs inputs;
  inputs.add_text("", text);
  bool has_game = false;
  for (Batch batch; inputs.next(batch);) {
    for (const GameText& game : batch.games) {
      if (std::ranges::count(game.doubts, Code::missing_column, &Finding::code) > 0) return false;
      has_game |= game.is_game();
    }
  }
  return has_game;
}

bool has_column_of_names(const std::string& list) {
  const auto header = find_list_header(list);
  return header && ListHeader::of(header->row);
}

std::string meaning_of(const std::string& heading, TableKind kind) {
  for (const std::string& meaning : meanings_for(kind)) {
    if (name_key(meaning) == name_key(heading)) return meaning;
  }
  return kind == TableKind::games && is_known_column(heading) ? heading : std::string(other_column);
}

}  // namespace

HeadedText head_columns(const std::string& text, TableKind kind,
                        std::span<const std::string> meanings) {
  HeadedText headed{text};
  const auto header = kind == TableKind::list ? find_list_header(text) : find_header_by_shape(text);
  if (!header || header->row.filled() < 2) return headed;
  if (kind == TableKind::list && header->row.cells[0].text != numbered_heading(0)) {
    headed.with_new_headings = with_numbered_headings(
        text, *header, static_cast<size_t>(header->row.whole.data() - text.data()));
    const auto is_heading = [](const TableCell& cell) { return could_be_heading(cell.text); };
    const auto is_of_names = [](const TableCell& cell) {
      return name_heading_of(cell) > NameHeading::unknown;
    };
    if (!std::ranges::all_of(header->row.cells, is_heading) &&
        std::ranges::none_of(header->row.cells, is_of_names))
      return head_columns(headed.with_new_headings, kind, meanings);
  }
  TableRow first;
  read_row(header->below, header->separator, first);
  ColumnMeanings given;
  for (size_t column = 0; column < header->row.cells.size(); ++column) {
    const std::string heading = header->row.cells[column].value();
    if (heading.empty()) continue;
    const std::string own = meaning_of(heading, kind);
    const size_t at = headed.headings.size();
    headed.headings.push_back(heading);
    headed.examples.push_back(column < first.cells.size() ? first.cells[column].value() : "");
    headed.meanings.push_back(at < meanings.size() ? meanings[at] : own);
    // A column that means nothing either way keeps its heading.
    if (at < meanings.size() && (meanings[at] != other_column || own != other_column))
      given.push_back({heading, meanings[at]});
  }
  if (kind == TableKind::games) {
    if (!given.empty()) apply_to_tables(given, headed.text);
    headed.is_settled = has_readable_games(headed.text);
  } else {
    DocumentText list{.name = "", .text = text};
    const bool is_in_doubt = settle_list_columns(list, given).has_value();
    headed.text = list.text;
    headed.is_settled = !is_in_doubt && (has_column_of_names(list.text) || read_list(list.text));
  }
  // Two columns with one meaning would only be refused later.
  headed.is_settled &= std::ranges::none_of(given, [&](const ColumnMeaning& each) {
    return each.meaning != other_column &&
           std::ranges::count(given, each.meaning, &ColumnMeaning::meaning) > 1;
  });
  return headed;
}

Checked<std::vector<std::string>> spare_columns_of_list(const std::string& text) {
  if (const MaybeRefusal refusal = check_list_rows({.name = tr("The entry list"), .text = text}))
    return *refusal;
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
