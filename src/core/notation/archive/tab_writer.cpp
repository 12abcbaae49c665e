#include "notation/archive/tab_writer.hpp"

#include <algorithm>

#include "notation/sheets/cell_faults.hpp"
#include "text/table.hpp"
#include "text/translation.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace kavade {
namespace {

std::string with_line_feeds(std::string_view text) {
  std::string lines;
  for (size_t at = 0; at < text.size(); ++at) {
    if (!text.substr(at).starts_with("\r\n")) lines += text[at] == '\r' ? '\n' : text[at];
  }
  return lines;
}

}  // namespace

void TabWriter::refuse(const std::string& message) {
  if (!refusal_) refusal_ = past_archive_limit(message);
}

void TabWriter::count_text(size_t size) {
  if ((text_size_ += size) > Archive::max_text) refuse(too_much_text_message());
}

void TabWriter::count_cell() {
  if (++cell_count_ > max_cells)
    refuse(tr("this file is past the limit of {limit} cells", {{"limit", max_cells}}));
}

void TabWriter::add(Location place, std::string_view text, CellLook look) {
  if (trim(text).empty()) return;
  if (place.column > max_columns || place.line > UINT32_MAX)
    refuse(tr("this file is past the limit of {limit} columns, in the tab {tab}",
              {{"limit", max_columns}, {"tab", in_quotes(name_)}}));
  count_cell();
  if (texts_.size() + text.size() > Archive::max_text) count_text(Archive::max_text + 1);
  if (is_full()) return;
  const auto narrow = [](uint64_t number) { return static_cast<uint32_t>(number); };
  cells_.push_back({narrow(place.line), static_cast<uint16_t>(place.column), look,
                    narrow(texts_.size()), narrow(text.size())});
  texts_ += text;
}

void TabWriter::merge(Location first, Location last) {
  count_text(sizeof first + sizeof last);
  merges_.emplace_back(first, last);
}

void TabWriter::skip_hidden(std::string name) {
  count_text(sizeof(ArchiveText) + name.size());
  tabs_.push_back({.member = "",
                   .tab = std::make_shared<TabMap>(TabMap{std::move(name)}),
                   .is_passed_over = true});
}

std::vector<TabWriter::Cell>::iterator TabWriter::first_from(uint64_t row, uint64_t column) {
  return std::ranges::lower_bound(cells_, std::pair(row, column), {}, &Cell::place);
}

/// A spreadsheet may keep what the cells held before they were merged, but does not show it.
void TabWriter::clear_covered_cells() {
  for (const auto& [first, last] : merges_) {
    auto cell = first_from(first.line, first.column + 1);
    // Each step counts as a cell, or a great many tall ranges would take hours.
    for (; cell != cells_.end() && cell->row <= last.line && !is_full(); count_cell()) {
      if (cell->column < first.column) {
        cell = first_from(cell->row, first.column);
      } else if (cell->column > last.column) {
        cell = first_from(uint64_t{cell->row} + 1, first.column);
      } else {
        cell++->size = 0;
      }
    }
  }
  std::erase_if(cells_, [](const Cell& cell) { return cell.size == 0; });
}

/// Copies each merged cell into the rows under it that hold anything.
void TabWriter::fill_merges() {
  std::vector<Cell> copies;
  for (const auto& [first, last] : merges_) {
    const auto top = first_from(first.line, first.column);
    if (top == cells_.end() || top->place() != std::pair(first.line, first.column)) continue;
    for (auto next = top; !is_full(); count_cell()) {
      next = first_from(uint64_t{next->row} + 1, 0);
      if (next == cells_.end() || next->row > last.line) break;
      const CellLook look{next->look.is_in_hidden_row, top->look.is_struck};
      copies.push_back({next->row, top->column, look, top->offset, top->size});
    }
  }
  cells_.insert(cells_.end(), copies.begin(), copies.end());
  if (!copies.empty()) std::ranges::sort(cells_, {}, &Cell::place);
}

// As in a spreadsheet's own CSV, every row is as wide as the widest. A tab of one column is written
// as plain lines, since that is a list or a sheet that was pasted in.
void TabWriter::end() {
  std::ranges::sort(cells_, {}, &Cell::place);
  clear_covered_cells();
  fill_merges();
  uint16_t first = UINT16_MAX;
  uint16_t last = 0;
  for (const Cell& cell : cells_) {
    first = std::min(first, cell.column);
    last = std::max(last, cell.column);
  }
  auto map = std::make_shared<TabMap>(TabMap{name_});
  std::string csv;
  Location reached;
  const auto append = [&](std::string_view text) {
    count_text(text.size());
    reached = reached.after(text);
    csv += text;
  };
  bool is_struck = false;
  for (auto cell = cells_.begin(); cell != cells_.end() && !is_full(); ++cell) {
    const bool starts_row = cell == cells_.begin() || cell[-1].row != cell->row;
    const bool ends_row = cell + 1 == cells_.end() || cell[1].row != cell->row;
    is_struck = cell->look.is_struck || (is_struck && !starts_row);
    if (first == last && cell != cells_.begin() && cell[-1].row + 1 < cell->row) append("\n");
    if (starts_row || cell[-1].column != cell->column) {
      append(std::string(cell->column - (starts_row ? first : cell[-1].column), ','));
      map->cells.push_back({reached, cell->row, cell->column});
      const std::string text =
          with_line_feeds(std::string_view(texts_).substr(cell->offset, cell->size));
      append(first < last ? csv_cell(text) : text);
    }
    if (!ends_row) continue;
    append(std::string(last - cell->column, ','));
    if (cell->look.is_in_hidden_row || is_struck) {
      append(first < last ? "," : " ");
      append(cell->look.is_in_hidden_row ? hidden_row_mark : struck_row_mark);
    }
    append("\n");
  }
  if (!cells_.empty()) tabs_.push_back({"", std::move(csv), std::move(map)});
  cells_.clear();
  merges_.clear();
  texts_.clear();
}

Checked<std::vector<ArchiveText>> TabWriter::finish() {
  if (refusal_) return *refusal_;
  return std::move(tabs_);
}

}  // namespace kavade
