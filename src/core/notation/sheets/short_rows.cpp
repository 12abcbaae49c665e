#include "notation/sheets/short_rows.hpp"

#include <algorithm>

#include "record/tags.hpp"
#include "rules/result.hpp"
#include "text/names.hpp"
#include "text/translation.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

enum class CellShape : uint8_t { words, phone, email, result, number };

// Translators: What a cell holds, as in "a phone number stands under Name".
constexpr std::array<std::string_view, 5> shape_names{
    translatable("words"), translatable("a phone number"), translatable("an email address"),
    translatable("a result"), translatable("a number")};

constexpr unsigned shape_bit(CellShape shape) { return 1U << static_cast<unsigned>(shape); }

CellShape shape_of_cell(SourceText cell) {
  if (is_phone_number(cell)) return CellShape::phone;
  if (const size_t at = cell.find('@', 1);
      cell.find('.', at) != SourceText::npos && cell.find(' ') == SourceText::npos)
    return CellShape::email;
  if (parse_decimal(cell)) return CellShape::number;
  const auto result = Result::parse(cell);
  return result && result->is_possible() ? CellShape::result : CellShape::words;
}

unsigned shapes_promised_by(const std::string& heading) {
  const std::string key = name_key(heading);
  const auto has = [&](std::string_view words) {
    return std::ranges::any_of(split_words(words), [&](std::string_view word) {
      return key.find(word) != std::string::npos;
    });
  };
  const auto is = [&](std::string_view words) {
    return std::ranges::count(split_words(words), key) > 0;
  };
  if (has("contact")) return shape_bit(CellShape::phone) | shape_bit(CellShape::email);
  if (has("phone mobile whatsapp") || is("tel cell")) return shape_bit(CellShape::phone);
  if (has("mail")) return shape_bit(CellShape::email);
  if (is("result")) return shape_bit(CellShape::result);
  if (is("rating age class grade round table board")) return shape_bit(CellShape::number);
  const std::string_view tag = heading_name_for(heading);
  const bool holds_names =
      is("name school club team house winner") || (!tag.empty() && is_players_tag(tag));
  return holds_names ? shape_bit(CellShape::words) : 0;
}

}  // namespace

bool is_phone_number(SourceText text) {
  // A date has at most eight digits.
  constexpr int fewest_digits = 9;
  return text.find_first_not_of("0123456789+-(). ") == SourceText::npos &&
         std::ranges::count_if(text, is_digit) >= fewest_digits;
}

bool could_be_heading(SourceText cell) { return shape_of_cell(cell) == CellShape::words; }

ColumnShapes::ColumnShapes(std::vector<std::string> headings) : headings_(std::move(headings)) {
  while (!headings_.empty() && headings_.back().empty()) headings_.pop_back();
  for (const std::string& heading : headings_) shapes_.push_back(shapes_promised_by(heading));
}

void ColumnShapes::learn(const TableRow& row) {
  if (row.cells.size() < shapes_.size()) return;
  for (size_t column = 0; column < shapes_.size(); ++column) {
    if (const SourceText cell = row.cells[column].text; !cell.empty())
      shapes_[column] |= shape_bit(shape_of_cell(cell));
  }
}

std::optional<ColumnShapes::Slip> ColumnShapes::slip_in(const TableRow& row) const {
  if (row.cells.size() >= shapes_.size() || row.filled() < 2) return std::nullopt;
  const size_t lacking = shapes_.size() - row.cells.size();
  for (size_t column = 0; column < row.cells.size(); ++column) {
    const SourceText cell = row.cells[column].text;
    if (cell.empty()) continue;
    const CellShape shape = shape_of_cell(cell);
    const auto fits = [&](unsigned shapes) { return (shapes & shape_bit(shape)) != 0; };
    if (shape == CellShape::words || fits(shapes_[column])) continue;
    const bool fits_later =
        std::ranges::any_of(std::span(shapes_).subspan(column + 1, lacking), fits);
    const bool is_known = shapes_[column] != 0;
    // Any column may hold a number, so one says little unless both columns are known.
    if (shape == CellShape::number ? !(fits_later && is_known) : !(fits_later || is_known))
      continue;
    return Slip{cell.substr(0, 1),
                trn("this row has {count} cell where its header has {columns}, and {content} "
                    "stands under {heading}; if a cell is left out, put an empty one in its place",
                    "this row has {count} cells where its header has {columns}, and {content} "
                    "stands under {heading}; if a cell is left out, put an empty one in its place",
                    row.cells.size(),
                    {{"columns", shapes_.size()},
                     {"content", tr(shape_names[static_cast<size_t>(shape)])},
                     {"heading", in_quotes(headings_[column])}})};
  }
  return std::nullopt;
}

}  // namespace kavade
