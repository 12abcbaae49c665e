// Makes CSV of a workbook's cells, with a map from the text back to them.

#pragma once

#include "notation/archive/archive.hpp"

namespace kavade {

/// How a cell appears, as far as that says whether it is meant to count.
struct CellLook {
  bool is_in_hidden_row = false;
  bool is_struck = false;
};

/// Collects the cells of one tab after another. Empty cells are never stored, so they cost nothing.
class TabWriter {
 public:
  static constexpr uint64_t max_columns = 1000;
  static constexpr uint64_t max_cells = 4'000'000;

  void begin(std::string name) { name_ = std::move(name); }

  /// Rows and columns count from 1.
  void add(Location place, std::string_view text, CellLook look);

  /// The first cell of a merged range covers the others, and stands for those under it.
  void merge(Location first, Location last);

  void end();

  /// Notes a hidden tab, in place of reading it.
  void skip_hidden(std::string name);

  /// Notes text that is held besides the cells.
  void count_text(size_t size);

  /// Once a limit has been passed, nothing more is stored.
  bool is_full() const { return refusal_.has_value(); }
  Checked<std::vector<ArchiveText>> finish();

 private:
  struct Cell {
    uint32_t row;
    uint16_t column;
    CellLook look;
    uint32_t offset;  ///< Its text is in `texts_`.
    uint32_t size;

    std::pair<uint64_t, uint64_t> place() const { return {row, column}; }
  };

  void refuse(const std::string& message);
  void count_cell();
  std::vector<Cell>::iterator first_from(uint64_t row, uint64_t column);
  void clear_covered_cells();
  void fill_merges();

  std::string name_;
  std::vector<Cell> cells_;
  std::vector<std::pair<Location, Location>> merges_;
  std::string texts_;
  uint64_t cell_count_ = 0;
  uint64_t text_size_ = 0;
  std::vector<ArchiveText> tabs_;
  MaybeRefusal refusal_;
};

}  // namespace kavade
