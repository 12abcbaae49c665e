// An .xlsx workbook lists its tabs in workbook.xml. Their text is in a table of shared strings, and
// a date is a number whose style has a date's format.

#include <fmt/format.h>

#include <chrono>
#include <cmath>
#include <map>

#include "notation/archive/workbook.hpp"
#include "text/words.hpp"

namespace kavade {
namespace {

uint64_t number_or(std::string_view text, uint64_t otherwise) {
  return parse_unsigned(text).value_or(otherwise);
}

/// Reads "C12" as row 12 and column 3. A part that is missing is 0.
Location cell_named(std::string_view name) {
  uint64_t column = 0;
  for (; !name.empty() && is_letter(name.front()) && column < UINT32_MAX; name.remove_prefix(1))
    column = 26 * column + static_cast<uint64_t>(lower_letter(name.front()) - 'a' + 1);
  return {number_or(name, 0), column};
}

/// Whether a number format shows a date or a time, as "d-mmm" does.
bool is_date_format(std::string_view format) {
  for (size_t at = 0; at < format.size(); ++at) {
    if (std::string_view("dmyhs").find(to_lower(format[at])) != std::string_view::npos) return true;
    if (format[at] == '"' || format[at] == '[')
      at = std::min(format.find(format[at] == '[' ? ']' : '"', at + 1), format.size());
    else if (format[at] == '\\' || format[at] == '_' || format[at] == '*')
      ++at;
  }
  return false;
}

/// Writes a count of days as "2026-12-25", "10:41:00" or both.
std::string date_text(double days, bool counts_from_1904) {
  using namespace std::chrono;
  const int64_t seconds = std::llround(days * 86400);
  const year_month_day date{sys_days(counts_from_1904 ? 1904y / 1 / 1 : 1899y / 12 / 30) +
                            std::chrono::days(seconds / 86400)};
  std::string time =
      fmt::format("{:02}:{:02}:{:02}", seconds / 3600 % 24, seconds / 60 % 60, seconds % 60);
  const std::string day = fmt::format("{:04}-{:02}-{:02}", int{date.year()}, unsigned{date.month()},
                                      unsigned{date.day()});
  if (seconds < 86400) return time;
  return seconds % 86400 == 0 ? day : day + " " + time;
}

/// Hears the workbook's small parts: its list of tabs, its links, its styles and its strings.
class XlsxIndex final : public XmlVisitor {
 public:
  explicit XlsxIndex(TabWriter& writer) : writer_(writer) {}

  std::vector<std::pair<std::string, std::string>> tabs;  ///< Each has its name, and its link's id.
  std::map<std::string, std::string> links;
  std::vector<std::string> shared_parts;  ///< The members that hold the styles and the strings.
  std::vector<bool> date_styles;
  std::vector<std::string> strings;
  bool counts_from_1904 = false;

  bool open(std::string_view name, const Attributes& attribute) override {
    // Every element counts against the limit, so that a flood of empty ones is stopped too.
    writer_.count_text(8);
    if (name == "sheet") tabs.emplace_back(attribute("name"), attribute("id"));
    if (name == "sheet") writer_.count_text(tabs.back().first.size());
    if (name == "workbookPr")
      counts_from_1904 = attribute("date1904") == "1" || attribute("date1904") == "true";
    if (name == "Relationship") add_link(attribute("Id"), attribute("Type"), attribute("Target"));
    if (name == "numFmt")
      date_formats_[number_or(attribute("numFmtId"), 0)] = is_date_format(attribute("formatCode"));
    if (name == "xf" && in_cell_styles_)
      date_styles.push_back(is_date(number_or(attribute("numFmtId"), 0)));
    if (name == "si") strings.emplace_back();
    set_place(name, true);
    return !writer_.is_full();
  }

  void close(std::string_view name) override { set_place(name, false); }

  void text(std::string_view piece) override {
    if (!in_text_ || in_phonetics_ || strings.empty()) return;
    writer_.count_text(piece.size());
    if (!writer_.is_full()) strings.back() += piece;
  }

 private:
  void set_place(std::string_view name, bool is_inside) {
    if (name == "cellXfs") in_cell_styles_ = is_inside;
    if (name == "t") in_text_ = is_inside;
    if (name == "rPh") in_phonetics_ = is_inside;
  }

  void add_link(std::string_view id, std::string_view type, std::string_view target) {
    const std::string member =
        target.starts_with('/') ? std::string(target.substr(1)) : "xl/" + std::string(target);
    writer_.count_text(id.size() + member.size());
    if (type.ends_with("/worksheet")) links[std::string(id)] = member;
    if (type.ends_with("/styles") || type.ends_with("/sharedStrings"))
      shared_parts.push_back(member);
  }

  /// The ranges are those of the formats that are built in.
  bool is_date(uint64_t format) const {
    if (date_formats_.contains(format)) return date_formats_.at(format);
    return (format >= 14 && format <= 22) || (format >= 27 && format <= 36) ||
           (format >= 45 && format <= 47) || (format >= 50 && format <= 58);
  }

  TabWriter& writer_;
  std::map<uint64_t, bool> date_formats_;
  bool in_cell_styles_ = false;
  bool in_text_ = false;
  bool in_phonetics_ = false;
};

class XlsxTab final : public XmlVisitor {
 public:
  XlsxTab(const XlsxIndex& index, TabWriter& writer) : index_(index), writer_(writer) {}

  bool open(std::string_view name, const Attributes& attribute) override {
    if (name == "row") at_ = {number_or(attribute("r"), at_.line + 1), 0};
    if (name == "c") {
      const uint64_t column = cell_named(attribute("r")).column;
      at_.column = column > 0 ? column : at_.column + 1;
      type_ = attribute("t");
      style_ = number_or(attribute("s"), 0);
      value_.clear();
      has_formula_ = false;
    }
    if (name == "mergeCell") {
      const std::string_view range = attribute("ref");
      const Location top = cell_named(range.substr(0, range.find(':')));
      writer_.count_text(range.size() + 8);
      writer_.merge_down(top.line, top.column, cell_named(range.substr(range.find(':') + 1)).line);
    }
    has_formula_ |= name == "f";
    in_phonetics_ |= name == "rPh";
    in_value_ = (name == "v" || name == "t") && !in_phonetics_;
    return !writer_.is_full();
  }

  void close(std::string_view name) override {
    in_value_ = false;
    if (name == "rPh") in_phonetics_ = false;
    if (name == "c") writer_.add(at_.line, at_.column, shown());
  }

  void text(std::string_view piece) override {
    if (in_value_ && value_.size() <= Archive::max_text) value_ += piece;
  }

 private:
  std::string shown() const {
    // A formula that was never worked out must not pass for an empty cell.
    if (value_.empty()) return has_formula_ && type_ != "str" ? "#UNCALCULATED" : "";
    if (type_ == "s")
      return number_or(value_, SIZE_MAX) < index_.strings.size()
                 ? index_.strings[number_or(value_, 0)]
                 : "#REF!";
    if (type_ == "b") return value_ == "1" ? "TRUE" : "FALSE";
    if (type_ == "d" && value_.ends_with("T00:00:00")) return value_.substr(0, value_.find('T'));
    const auto number = type_.empty() || type_ == "n" ? parse_decimal(value_) : std::nullopt;
    if (!number) return value_;
    constexpr double last_day = 2'958'465;
    const bool is_date = style_ < index_.date_styles.size() && index_.date_styles[style_] &&
                         *number >= 0 && *number <= last_day;
    return is_date ? date_text(*number, index_.counts_from_1904) : fmt::format("{:.15g}", *number);
  }

  const XlsxIndex& index_;
  TabWriter& writer_;
  Location at_{0, 0};
  std::string type_;
  uint64_t style_ = 0;
  std::string value_;
  bool has_formula_ = false;
  bool in_value_ = false;
  bool in_phonetics_ = false;
};

}  // namespace

Checked<std::vector<ArchiveText>> read_xlsx(const XmlParts& parse) {
  TabWriter writer;
  XlsxIndex index(writer);
  MaybeRefusal refusal = parse("xl/workbook.xml", index);
  if (!refusal) refusal = parse("xl/_rels/workbook.xml.rels", index);
  for (const std::string& part : std::exchange(index.shared_parts, {})) {
    if (!refusal) refusal = parse(part, index);
  }
  for (const auto& [name, link] : index.tabs) {
    // A tab that is only a chart has no worksheet. Each link is used once.
    const auto member = index.links.extract(link);
    if (refusal || writer.is_full() || member.empty()) continue;
    XlsxTab tab(index, writer);
    writer.begin(name);
    refusal = parse(member.mapped(), tab);
    writer.end();
  }
  if (refusal) return *refusal;
  return writer.finish();
}

}  // namespace kavade
