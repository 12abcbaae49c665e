#include "notation/archive/archive.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "notation/archive/workbook.hpp"
#include "text/table.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace kavade {
namespace {

bool has_ending(std::string_view name, std::initializer_list<std::string_view> endings) {
  const std::string lower = lower_case(name);
  return std::ranges::any_of(endings,
                             [&](std::string_view ending) { return lower.ends_with(ending); });
}

/// Editors and macOS leave hidden and lock files beside the real ones.
bool is_litter(std::string_view path) {
  const std::string_view name = path.substr(path.rfind('/') + 1);
  return name.starts_with('.') || name.starts_with("~$") || path.starts_with("__MACOSX/");
}

Refusal past_limit(const std::string& limit) {
  return {
      Code::archive_too_large,
      fmt::format("this file is past the limit of {}; save the games in it as plain text or CSV",
                  limit)};
}

}  // namespace

bool names_text_file(std::string_view name) {
  return has_ending(name, {".kgn", ".txt", ".csv", ".tsv", ".json", ".jsonl"});
}

Checked<std::vector<ArchiveText>> texts_in(Archive& archive) {
  auto listed = archive.members();
  if (!listed) return listed.refusal();
  const std::vector<Archive::Member>& members = *listed;
  if (members.size() > Archive::max_members)
    return past_limit(fmt::format("{} members", Archive::max_members));
  const auto find = [&](std::string_view name) {
    return std::ranges::find(members, name, &Archive::Member::name);
  };
  const auto has = [&](std::string_view name) { return find(name) != members.end(); };

  uint64_t unpacked = 0;
  const XmlParts parse = [&](const std::string& name, XmlVisitor& visitor) -> MaybeRefusal {
    const auto found = find(name);
    if (found == members.end())
      return Refusal{Code::not_text, "this workbook is damaged: it has no " + in_quotes(name)};
    if (found->size > Archive::max_unpacked - unpacked)
      return past_limit(fmt::format("{} MiB unpacked", Archive::max_unpacked >> 20U));
    unpacked += found->size;
    return archive.parse_xml(found - members.begin(), visitor);
  };
  if (has("xl/workbook.xml")) return read_xlsx(parse);
  if (has("content.xml") && has("mimetype")) return read_ods(parse);
  if (has("[Content_Types].xml") || has("Index/Document.iwa"))
    return Refusal{Code::not_text,
                   "this is an office document that we do not read; save it as plain text, CSV, "
                   ".xlsx or .ods"};

  std::vector<size_t> order(members.size());
  std::iota(order.begin(), order.end(), 0);
  std::erase_if(order, [&](size_t member) { return is_litter(members[member].name); });
  std::sort(order.begin(), order.end(), [&](size_t a, size_t b) {
    return std::tie(members[a].name, a) < std::tie(members[b].name, b);
  });
  for (const size_t member : order) {
    if (names_text_file(members[member].name))
      unpacked += std::min(members[member].size, Archive::max_unpacked);
  }
  if (unpacked > Archive::max_text)
    return past_limit(fmt::format("{} MiB of text", Archive::max_text >> 20U));

  std::vector<ArchiveText> texts;
  for (const size_t member : order) {
    const std::string& name = members[member].name;
    if (has_ending(name, {".xlsx", ".ods", ".xls", ".docx", ".doc", ".odt", ".rtf", ".pdf", ".zip",
                          ".gz", ".zst"}))
      texts.push_back({.member = name, .is_passed_over = true});
    if (!names_text_file(name)) continue;
    auto bytes = archive.read(member);
    if (!bytes) return bytes.refusal();
    texts.push_back({name, std::move(*bytes)});
  }
  return texts;
}

void TabWriter::refuse(const std::string& limit) {
  if (!refusal_) refusal_ = past_limit(limit);
}

void TabWriter::count_text(size_t size) {
  if ((text_size_ += size) > Archive::max_text)
    refuse(fmt::format("{} MiB of text", Archive::max_text >> 20U));
}

void TabWriter::add(uint64_t row, uint64_t column, std::string_view text) {
  if (trim(text).empty()) return;
  if (column > max_columns || row > UINT32_MAX)
    refuse(fmt::format("{} columns, in the tab {}", max_columns, in_quotes(name_)));
  if (++cell_count_ > max_cells) refuse(fmt::format("{} cells", max_cells));
  if (texts_.size() + text.size() > Archive::max_text) count_text(Archive::max_text + 1);
  if (is_full()) return;
  const auto narrow = [](uint64_t number) { return static_cast<uint32_t>(number); };
  cells_.push_back({narrow(row), narrow(column), narrow(texts_.size()), narrow(text.size())});
  texts_ += text;
}

/// Copies each merged cell into the rows under it that hold anything, and sorts the cells.
void TabWriter::fill_merges() {
  const auto before = [](const Cell& a, const Cell& b) { return a.place() < b.place(); };
  std::sort(cells_.begin(), cells_.end(), before);
  std::vector<Cell> copies;
  for (const auto& [row, column, last_row] : std::exchange(merges_, {})) {
    const Cell wanted{static_cast<uint32_t>(row), static_cast<uint32_t>(column), 0, 0};
    const auto top = std::lower_bound(cells_.begin(), cells_.end(), wanted, before);
    if (top == cells_.end() || top->place() != wanted.place()) continue;
    for (auto next = top; !is_full();) {
      next = std::upper_bound(next, cells_.end(), Cell{next->row, UINT32_MAX, 0, 0}, before);
      if (next == cells_.end() || next->row > last_row) break;
      copies.push_back({next->row, top->column, top->offset, top->size});
      if (++cell_count_ > max_cells) refuse(fmt::format("{} cells", max_cells));
    }
  }
  cells_.insert(cells_.end(), copies.begin(), copies.end());
  if (!copies.empty()) std::sort(cells_.begin(), cells_.end(), before);
}

// As in a spreadsheet's own CSV, every row is as wide as the widest. A tab of one column is written
// as plain lines, since that is a list or a sheet that was pasted in.
void TabWriter::end() {
  fill_merges();
  uint32_t first = UINT32_MAX;
  uint32_t last = 0;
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
  for (auto cell = cells_.begin(); cell != cells_.end() && !is_full(); ++cell) {
    const bool starts_row = cell == cells_.begin() || cell[-1].row != cell->row;
    const bool ends_row = cell + 1 == cells_.end() || cell[1].row != cell->row;
    if (first == last && cell != cells_.begin() && cell[-1].row + 1 < cell->row) append("\n");
    if (starts_row || cell[-1].column != cell->column) {
      append(std::string(cell->column - (starts_row ? first : cell[-1].column), ','));
      map->cells.push_back({reached, cell->row, cell->column});
      std::string text = texts_.substr(cell->offset, cell->size);
      std::erase(text, '\r');
      append(first < last ? csv_cell(text) : text);
    }
    if (ends_row) append(std::string(last - cell->column, ',') + "\n");
  }
  if (!cells_.empty()) tabs_.push_back({"", std::move(csv), std::move(map)});
  cells_.clear();
  texts_.clear();
}

Checked<std::vector<ArchiveText>> TabWriter::finish() {
  if (refusal_) return *refusal_;
  return std::move(tabs_);
}

}  // namespace kavade
