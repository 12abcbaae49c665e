// An .ods workbook has all its tabs in content.xml. It writes a run of like rows or cells once,
// with a count, which is how a million empty rows come to be there. Tracked changes, links, notes
// and shapes hold cells and paragraphs too, so only the elements that lead to a tab's own are
// entered.

#include <algorithm>

#include "notation/archive/cell_values.hpp"
#include "notation/archive/ods_styles.hpp"
#include "notation/archive/workbook.hpp"
#include "notation/sheets/cell_faults.hpp"
#include "text/translation.hpp"
#include "text/words.hpp"

namespace kavade {
namespace {

constexpr std::string_view ods_manifest = "META-INF/manifest.xml";

uint64_t count_in(std::string_view attribute) {
  return std::clamp<uint64_t>(parse_unsigned(attribute).value_or(1), 1, UINT32_MAX);
}

bool is_named(std::string_view name, std::initializer_list<std::string_view> names) {
  return std::ranges::count(names, name) > 0;
}

/// Hears what is inside one cell.
class OdsCell {
 public:
  OdsCell(const OdsStyles& styles, const XmlVisitor::Attributes& attribute, bool is_struck)
      : styles_(styles),
        value_(value_in(attribute)),
        string_value_(attribute("string-value")),
        is_uncalculated_(!attribute("formula").empty() && attribute("value-type") != "string"),
        levels_{{Level::blocks, is_struck}} {}

  bool enter(std::string_view name, const XmlVisitor::Attributes& attribute) {
    const auto [level, is_struck] = levels_.back();
    const auto go_into = [&, outer = is_struck](Level inner, std::string_view family) {
      levels_.emplace_back(inner, styles_.strikes(family, attribute("style-name")).value_or(outer));
      return true;
    };
    if (level == Level::field || is_named(name, {"annotation", "note", "ruby-text"})) return false;
    if (level == Level::blocks) {
      if (is_named(name, {"list", "list-item"})) return go_into(Level::blocks, "");
      if (!is_named(name, {"p", "h"})) return false;
      if (!text_.empty()) text_ += '\n';
      is_uncalculated_ = false;
      follows_space_ = true;
      return go_into(Level::words, "paragraph");
    }
    if (is_named(name, {"s", "tab", "line-break"})) {
      constexpr uint64_t most_spaces = 100;
      if (text_.size() <= Archive::max_text)
        text_.append(std::min(count_in(attribute("c")), most_spaces),
                     name == "line-break" ? '\n' : ' ');
      follows_space_ = false;
      return false;
    }
    const bool has_words = is_named(name, {"span", "a", "meta", "ruby", "ruby-base"});
    return go_into(has_words ? Level::words : Level::field, "text");
  }

  void leave() { levels_.pop_back(); }
  bool is_in_child() const { return levels_.size() > 1; }

  /// A run of white space in the XML is one space.
  void hear(std::string_view piece) {
    if (levels_.back().first == Level::blocks || text_.size() > Archive::max_text) return;
    for (const char c : piece) {
      if (!is_space(c) || !follows_space_) text_ += is_space(c) ? ' ' : c;
      follows_space_ = is_space(c);
      has_struck_text_ |= !is_space(c) && levels_.back().second;
    }
  }

  std::string_view shown() const {
    // A formula that failed may have a value of 0 all the same.
    if (is_error_value(text_)) return text_;
    if (value_) return *value_;
    if (is_uncalculated_) return uncalculated_value;
    return text_.empty() ? string_value_ : text_;
  }

  bool is_struck() const { return text_.empty() ? levels_.front().second : has_struck_text_; }

 private:
  /// A field, such as a date, shows its own text. So it is with a shape in a paragraph, which has
  /// none but in its children.
  enum class Level : uint8_t { blocks, words, field };

  static std::optional<std::string> value_in(const XmlVisitor::Attributes& attribute) {
    if (attribute("value-type") == "string") return std::nullopt;
    if (const auto date = attribute("date-value"); !date.empty()) return iso_date_text(date);
    if (const auto time = attribute("time-value"); !time.empty()) return iso_duration_text(time);
    if (const auto truth = attribute("boolean-value"); !truth.empty())
      return is_xml_true(truth) ? "TRUE" : "FALSE";
    const auto number = parse_decimal(attribute("value"));
    return number ? std::optional(cell_number_text(*number)) : std::nullopt;
  }

  const OdsStyles& styles_;
  std::optional<std::string> value_;
  std::string string_value_;
  bool is_uncalculated_;
  std::vector<std::pair<Level, bool>> levels_;  ///< Each says too whether its text is struck.
  std::string text_;
  bool follows_space_ = false;
  bool has_struck_text_ = false;
};

class OdsContent final : public PartVisitor {
 public:
  OdsContent(OdsStyles& styles, TabWriter& writer) : styles_(styles), writer_(writer) {}

  bool is_spreadsheet() const { return is_spreadsheet_; }

 private:
  bool enter(std::string_view name, const Attributes& attribute) override {
    if (cell_) return cell_->enter(name, attribute);
    if (parent().empty()) return true;
    if (is_named(parent(), {"automatic-styles", "style"}))
      return styles_.take(parent(), name, attribute);
    if (parent() == "spreadsheet") return name == "table" && enter_tab(attribute);
    if (parent() == "table-row") return enter_cell(name, attribute);
    is_spreadsheet_ |= name == "spreadsheet";
    if (name == "table-column") add_columns(attribute);
    if (name == "table-row-group")
      hidden_groups_.push_back(is_in_hidden_group() || attribute("display") == "false");
    if (name == "table-row") {
      rows_ = count_in(attribute("number-rows-repeated"));
      at_.column = 1;
      is_row_hidden_ =
          is_in_hidden_group() || is_named(attribute("visibility"), {"collapse", "filter"});
      row_style_ = attribute("default-cell-style-name");
    }
    return is_named(name, {"automatic-styles", "body", "spreadsheet", "table-row", "table-rows",
                           "table-header-rows", "table-row-group", "table-columns",
                           "table-header-columns", "table-column-group"});
  }

  void leave(std::string_view name) override {
    if (cell_) return cell_->is_in_child() ? cell_->leave() : leave_cell();
    if (name == "table-row") at_.line += rows_;
    if (name == "table-row-group" && !hidden_groups_.empty()) hidden_groups_.pop_back();
    if (name == "table") writer_.end();
  }

  void hear(std::string_view piece) override {
    if (cell_) cell_->hear(piece);
  }

  bool wants_more() const override { return !writer_.is_full(); }
  bool is_in_hidden_group() const { return !hidden_groups_.empty() && hidden_groups_.back(); }

  bool enter_tab(const Attributes& attribute) {
    if (styles_.hides_tab(attribute("style-name"))) {
      writer_.skip_hidden(std::string(attribute("name")));
      return false;
    }
    writer_.begin(std::string(attribute("name")));
    at_ = {};
    struck_columns_.clear();
    return true;
  }

  bool strikes(std::string_view cell_style) const {
    return styles_.strikes("table-cell", cell_style).value_or(false);
  }

  void add_columns(const Attributes& attribute) {
    const uint64_t count = struck_columns_.size() + count_in(attribute("number-columns-repeated"));
    struck_columns_.resize(std::min(count, TabWriter::max_columns),
                           strikes(attribute("default-cell-style-name")));
  }

  bool enter_cell(std::string_view name, const Attributes& attribute) {
    columns_ = count_in(attribute("number-columns-repeated"));
    if (name == "covered-table-cell") at_.column += columns_;
    if (name != "table-cell") return false;
    // A cell with no style has its row's, or else its column's.
    const std::string_view own = attribute("style-name");
    const std::string_view style = own.empty() ? row_style_ : own;
    const bool is_column_struck =
        at_.column <= struck_columns_.size() && struck_columns_[at_.column - 1];
    cell_.emplace(styles_, attribute, style.empty() ? is_column_struck : strikes(style));
    if (const uint64_t rows = count_in(attribute("number-rows-spanned")); rows > 1)
      writer_.merge(at_, {at_.line + rows - 1, at_.column});
    return true;
  }

  void leave_cell() {
    if (!cell_) return;
    const std::string_view text = cell_->shown();
    const CellLook look{is_row_hidden_, cell_->is_struck()};
    const uint64_t copies = trim(text).empty() ? 0 : rows_ * columns_;
    for (uint64_t copy = 0; copy < copies && !writer_.is_full(); ++copy)
      writer_.add({at_.line + copy / columns_, at_.column + copy % columns_}, text, look);
    at_.column += columns_;
    cell_.reset();
  }

  OdsStyles& styles_;
  TabWriter& writer_;
  bool is_spreadsheet_ = false;
  std::vector<bool> struck_columns_;
  std::vector<bool> hidden_groups_;
  Location at_;
  uint64_t rows_ = 1;
  uint64_t columns_ = 1;
  bool is_row_hidden_ = false;
  std::string row_style_;
  std::optional<OdsCell> cell_;
};

/// The zip itself is not locked. Its parts are, which only the manifest tells.
bool has_locked_parts(Package& package) {
  struct Manifest final : XmlVisitor {
    bool is_locked = false;

    bool open(std::string_view name, const Attributes& /*attribute*/) override {
      return !(is_locked |= name == "encryption-data");
    }
  } manifest;
  return !package.parse(ods_manifest, manifest) && manifest.is_locked;
}

}  // namespace

bool is_open_document(const Package& package) {
  const int signs = int{package.has("content.xml")} + int{package.has("mimetype")} +
                    int{package.has(ods_manifest)};
  return signs > 1;
}

Checked<std::vector<ArchiveText>> read_ods(Package& package) {
  if (has_locked_parts(package))
    return Refusal{Code::not_text, tr("this document has a password; save a copy without one")};
  TabWriter writer;
  OdsStyles styles(writer);
  OdsContent content(styles, writer);
  MaybeRefusal refusal =
      package.has("styles.xml") ? package.parse("styles.xml", styles) : std::nullopt;
  if (!refusal) refusal = package.parse("content.xml", content);
  if (refusal) return *refusal;
  if (!content.is_spreadsheet() && !writer.is_full()) return other_office_document();
  return writer.finish();
}

}  // namespace kavade
