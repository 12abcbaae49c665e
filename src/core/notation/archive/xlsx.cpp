// An .xlsx workbook has a part that lists its tabs, and a part for each. Their text is in a table
// of shared strings, and a date is a number whose style has a date's format.

#include <set>

#include "notation/archive/workbook.hpp"
#include "notation/archive/xlsx_parts.hpp"
#include "notation/sheets/cell_faults.hpp"
#include "text/translation.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace kavade {
namespace {

constexpr std::string_view package_links = "_rels/.rels";
constexpr std::string_view usual_main_part = "xl/workbook.xml";

/// Reads "C12" as row 12 and column 3. A part that is missing is 0.
Location cell_named(std::string_view name) {
  uint64_t column = 0;
  for (; !name.empty() && is_letter(name.front()) && column < UINT32_MAX; name.remove_prefix(1))
    column = 26 * column + static_cast<uint64_t>(lower_letter(name.front()) - 'a' + 1);
  return {parse_unsigned(name).value_or(0), column};
}

/// The main part, with the others that every tab needs.
class XlsxBook final : public XlsxPart {
 public:
  struct Tab {
    std::string name;
    std::string link;
    bool is_hidden;
  };

  explicit XlsxBook(TabWriter& writer)
      : XlsxPart(writer), links(writer), styles(writer), strings(writer) {}

  MaybeRefusal read(Package& package) {
    XlsxLinks roots(writer());
    MaybeRefusal refusal = package.has(package_links) ? roots.read(package, "") : std::nullopt;
    if (refusal) return refusal;
    const XlsxLinks::Link* main = roots.of_kind("officeDocument");
    const std::string part = main != nullptr ? main->part : std::string(usual_main_part);
    // The main part of an .xlsb workbook is no XML.
    if (lower_case(part).ends_with(".bin") || (main == nullptr && !package.has(part)))
      return other_office_document();
    refusal = package.parse(part, *this);
    if (!refusal && !is_workbook_) return other_office_document();
    if (!refusal) refusal = links.read(package, part);
    const auto read_linked = [&](std::string_view kind, XmlVisitor& visitor) {
      if (const XlsxLinks::Link* link = links.of_kind(kind); link != nullptr && !refusal)
        refusal = package.parse(link->part, visitor);
    };
    read_linked("styles", styles);
    read_linked("sharedStrings", strings);
    return refusal;
  }

  std::vector<Tab> tabs;
  XlsxLinks links;
  XlsxStyles styles;
  XlsxStrings strings;
  bool counts_from_1904 = false;

 private:
  bool enter(std::string_view name, const Attributes& attribute) override {
    if (parent().empty()) return is_workbook_ = name == "workbook";
    if (name == "workbookPr") counts_from_1904 = is_xml_true(attribute("date1904"));
    if (name == "sheet") {
      const std::string_view state = attribute("state");
      tabs.push_back({without_xlsx_escapes(attribute("name")), std::string(attribute("id")),
                      state == "hidden" || state == "veryHidden"});
      writer().count_text(sizeof(Tab) + tabs.back().name.size() + tabs.back().link.size());
    }
    return name == "sheets";
  }

  bool wants_more() const override { return is_workbook_ && XlsxPart::wants_more(); }

  bool is_workbook_ = false;
};

class XlsxTab final : public XlsxPart {
 public:
  XlsxTab(const XlsxBook& book, TabWriter& writer) : XlsxPart(writer), book_(book) {}

 private:
  struct Cell {
    std::string type{};
    uint64_t style = 0;
    std::string value{};
    bool has_value = false;
    bool has_formula = false;
    std::optional<XlsxString> own_string{};
  };

  bool enter(std::string_view name, const Attributes& attribute) override {
    if (parent().empty()) return true;
    if (parent() == "worksheet") return name == "sheetData" || name == "mergeCells";
    if (name == "row") {
      at_ = {parse_unsigned(attribute("r")).value_or(at_.line + 1), 0};
      is_row_hidden_ = is_xml_true(attribute("hidden")) || parse_decimal(attribute("ht")) == 0.0;
    } else if (name == "c") {
      const Location named = cell_named(attribute("r"));
      at_ = {named.line > 0 ? named.line : at_.line,
             named.column > 0 ? named.column : at_.column + 1};
      cell_ = {std::string(attribute("t")), parse_unsigned(attribute("s")).value_or(0)};
    } else if (name == "mergeCell") {
      const std::string_view range = attribute("ref");
      writer().merge(cell_named(range.substr(0, range.find(':'))),
                     cell_named(range.substr(range.find(':') + 1)));
    } else if (parent() == "c") {
      cell_.has_formula |= name == "f";
      cell_.has_value |= name == "v";
      return name == "v" || name == "is";
    } else {
      return strings_.enter(name, attribute);
    }
    return true;
  }

  void leave(std::string_view name) override {
    if (name == "is") {
      cell_.own_string = strings_.take();
    } else if (name == "c") {
      add_cell();
    } else {
      strings_.leave(name);
    }
  }

  void hear(std::string_view piece) override {
    if (parent() == "t") strings_.hear(piece);
    if (parent() == "v" && cell_.value.size() <= Archive::max_text) cell_.value += piece;
  }

  void add_cell() {
    const XlsxString* string = cell_.type == "s" ? book_.strings.find(trim(cell_.value)) : nullptr;
    if (cell_.own_string) string = &*cell_.own_string;
    const bool is_struck = book_.styles.is_struck(cell_.style);
    if (string == nullptr) return writer().add(at_, shown_value(), {is_row_hidden_, is_struck});
    writer().add(
        at_, string->text,
        {is_row_hidden_, string->has_struck_run || (is_struck && string->has_run_in_cell_font)});
  }

  std::string shown_value() const {
    const std::string& type = cell_.type;
    const std::string_view value = trim(cell_.value);
    // A formula that was never worked out must not pass for one that gave an empty string.
    if (value.empty() && cell_.has_formula && !(type == "str" && cell_.has_value))
      return std::string(uncalculated_value);
    if (type == "e") return is_error_value(value) ? std::string(value) : "#ERROR!";
    if (value.empty()) return "";
    if (type == "s") return "#REF!";
    if (type == "b") return is_xml_true(value) ? "TRUE" : "FALSE";
    if (type == "d") return iso_duration_text(value).value_or(iso_date_text(value));
    const auto number = type.empty() || type == "n" ? parse_decimal(value) : std::nullopt;
    if (!number) return without_xlsx_escapes(cell_.value);
    return cell_number_text(*number, book_.styles.number_kind(cell_.style), book_.counts_from_1904);
  }

  const XlsxBook& book_;
  Location at_{0, 0};
  bool is_row_hidden_ = false;
  Cell cell_;
  XlsxStringReader strings_;
};

}  // namespace

bool is_office_open_xml(const Package& package) {
  return package.has("[Content_Types].xml") || package.has(package_links) ||
         package.has(usual_main_part);
}

Checked<std::vector<ArchiveText>> read_xlsx(Package& package) {
  TabWriter writer;
  XlsxBook book(writer);
  if (const MaybeRefusal refusal = book.read(package)) return *refusal;
  std::set<std::string> used_links;
  for (const XlsxBook::Tab& tab : book.tabs) {
    if (writer.is_full()) break;
    if (tab.is_hidden) {
      writer.skip_hidden(tab.name);
      continue;
    }
    const XlsxLinks::Link* link = book.links.with_id(tab.link);
    if (link == nullptr || !used_links.insert(tab.link).second)
      return Refusal{Code::not_text,
                     tr("this workbook is damaged: it has no part for the tab {tab}",
                        {{"tab", in_quotes(tab.name)}})};
    // A tab may be only a chart.
    if (link->kind != "worksheet") continue;
    XlsxTab cells(book, writer);
    writer.begin(tab.name);
    if (const MaybeRefusal refusal = package.parse(link->part, cells)) return *refusal;
    writer.end();
  }
  return writer.finish();
}

}  // namespace kavade
