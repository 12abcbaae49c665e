// An .ods workbook has all its tabs in content.xml. It writes a run of like rows or cells once,
// with a count, which is how a million empty rows come to be there.

#include <fmt/format.h>

#include <algorithm>

#include "notation/archive/workbook.hpp"
#include "text/words.hpp"

namespace kavade {
namespace {

uint64_t count_in(std::string_view attribute) {
  return std::clamp<uint64_t>(parse_unsigned(attribute).value_or(1), 1, UINT32_MAX);
}

class OdsContent final : public XmlVisitor {
 public:
  TabWriter writer;
  bool is_spreadsheet = false;

  bool open(std::string_view name, const Attributes& attribute) override {
    is_spreadsheet |= name == "spreadsheet";
    // A note or a drawing in a cell is no part of its value.
    if (aside_depth_ > 0 || name == "annotation" || name == "frame" || name == "shapes") {
      ++aside_depth_;
    } else if (name == "table") {
      writer.begin(std::string(attribute("name")));
      row_ = 1;
    } else if (name == "table-row") {
      rows_ = count_in(attribute("number-rows-repeated"));
      column_ = 1;
    } else if (name.ends_with("table-cell")) {
      open_cell(attribute);
    } else if (name == "p") {
      if (!value_.empty() && takes_text_) value_ += '\n';
      in_paragraph_ = true;
    } else if (name == "s" || name == "tab" || name == "line-break") {
      text(name == "line-break" ? "\n" : " ");
    }
    return !writer.is_full();
  }

  void close(std::string_view name) override {
    if (aside_depth_ > 0) {
      --aside_depth_;
    } else if (name == "p") {
      in_paragraph_ = false;
    } else if (name.ends_with("table-cell")) {
      close_cell();
    } else if (name == "table-row") {
      row_ += rows_;
    } else if (name == "table") {
      writer.end();
    }
  }

  void text(std::string_view piece) override {
    if (in_paragraph_ && takes_text_ && aside_depth_ == 0 && value_.size() <= Archive::max_text)
      value_ += piece;
  }

 private:
  /// A number or a date is taken from its value, since how it is shown depends on the region.
  void open_cell(const Attributes& attribute) {
    columns_ = count_in(attribute("number-columns-repeated"));
    value_ = attribute("date-value");
    if (value_.ends_with("T00:00:00")) value_.resize(value_.find('T'));
    std::ranges::replace(value_, 'T', ' ');
    if (const auto number = parse_decimal(attribute("value")))
      value_ = fmt::format("{:.15g}", *number);
    takes_text_ = value_.empty();
    if (const uint64_t rows = count_in(attribute("number-rows-spanned")); rows > 1) {
      writer.count_text(16);
      writer.merge_down(row_, column_, row_ + rows - 1);
    }
  }

  void close_cell() {
    const uint64_t copies = trim(value_).empty() ? 0 : rows_ * columns_;
    for (uint64_t copy = 0; copy < copies && !writer.is_full(); ++copy)
      writer.add(row_ + copy / columns_, column_ + copy % columns_, value_);
    column_ += columns_;
    value_.clear();
  }

  uint64_t row_ = 1;
  uint64_t rows_ = 1;
  uint64_t column_ = 1;
  uint64_t columns_ = 1;
  std::string value_;
  bool takes_text_ = false;
  bool in_paragraph_ = false;
  size_t aside_depth_ = 0;
};

}  // namespace

Checked<std::vector<ArchiveText>> read_ods(const XmlParts& parse) {
  OdsContent content;
  if (const MaybeRefusal refusal = parse("content.xml", content)) return *refusal;
  if (content.is_spreadsheet) return content.writer.finish();
  return Refusal{
      Code::not_text,
      "this is an office document that we do not read; save it as plain text, CSV, .xlsx or .ods"};
}

}  // namespace kavade
