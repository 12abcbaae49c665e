// Reads the tabs of an .xlsx workbook (ECMA-376) or an .ods one (OpenDocument) as CSV.

#pragma once

#include "notation/archive/archive.hpp"

namespace kavade {

/// Parses the member of this name, if there is one.
using XmlParts = std::function<MaybeRefusal(const std::string& name, XmlVisitor& visitor)>;

Checked<std::vector<ArchiveText>> read_xlsx(const XmlParts& parse);
Checked<std::vector<ArchiveText>> read_ods(const XmlParts& parse);

/// Collects the cells of one tab after another. Empty cells are never stored, so they cost nothing.
class TabWriter {
 public:
  static constexpr uint64_t max_columns = 1000;
  static constexpr uint64_t max_cells = 4'000'000;

  void begin(std::string name) { name_ = std::move(name); }

  /// Rows and columns count from 1.
  void add(uint64_t row, uint64_t column, std::string_view text);

  /// The cell at the top of a merged range stands for those under it too.
  void merge_down(uint64_t row, uint64_t column, uint64_t last_row) {
    merges_.push_back({row, column, last_row});
  }

  void end();

  /// Notes text that is held besides the cells.
  void count_text(size_t size);

  /// Once a limit has been passed, nothing more is stored.
  bool is_full() const { return refusal_.has_value(); }
  Checked<std::vector<ArchiveText>> finish();

 private:
  struct Cell {
    uint32_t row;
    uint32_t column;
    uint32_t offset;  ///< Its text is in `texts_`.
    uint32_t size;

    std::pair<uint32_t, uint32_t> place() const { return {row, column}; }
  };

  struct Merge {
    uint64_t row;
    uint64_t column;
    uint64_t last_row;
  };

  void refuse(const std::string& limit);
  void fill_merges();

  std::string name_;
  std::vector<Cell> cells_;
  std::vector<Merge> merges_;
  std::string texts_;
  uint64_t cell_count_ = 0;
  uint64_t text_size_ = 0;
  std::vector<ArchiveText> tabs_;
  MaybeRefusal refusal_;
};

}  // namespace kavade
