#include "notation/archive/xlsx_parts.hpp"

#include <array>
#include <charconv>

#include "text/unicode.hpp"
#include "text/words.hpp"

namespace kavade {
namespace {

/// An element such as `<strike/>` turns its property on unless it says otherwise.
bool is_turned_on(const XmlVisitor::Attributes& attribute) {
  return attribute("val").empty() || is_xml_true(attribute("val"));
}

std::optional<char32_t> take_escaped_unit(std::string_view& text) {
  constexpr size_t size = 7;
  if (text.size() < size || !text.starts_with("_x") || text[size - 1] != '_') return std::nullopt;
  const std::string_view digits = text.substr(2, 4);
  uint16_t unit = 0;
  if (std::from_chars(digits.data(), end_of(digits), unit, 16).ptr != end_of(digits))
    return std::nullopt;
  text.remove_prefix(size);
  return unit;
}

void append_as_utf8(std::string& text, char32_t character) {
  constexpr std::array<unsigned, 4> first_bytes{0, 0xC0, 0xE0, 0xF0};
  unsigned more = character < 0x80 ? 0 : character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
  text += static_cast<char>(first_bytes[more] | character >> (6 * more));
  while (more-- > 0) text += static_cast<char>(0x80U | (character >> (6 * more) & 0x3FU));
}

}  // namespace

std::string without_xlsx_escapes(std::string_view text) {
  const auto is_high = [](char32_t unit) { return unit >= 0xD800 && unit < 0xDC00; };
  const auto is_low = [](char32_t unit) { return unit >= 0xDC00 && unit < 0xE000; };
  std::string plain;
  while (!text.empty()) {
    const auto unit = take_escaped_unit(text);
    if (!unit) {
      plain += text.front();
      text.remove_prefix(1);
      continue;
    }
    char32_t character = *unit;
    std::string_view rest = text;
    if (const char32_t next = take_escaped_unit(rest).value_or(0); is_high(*unit) && is_low(next)) {
      character = 0x10000 + ((*unit - 0xD800) << 10U) + (next - 0xDC00);
      text = rest;
    }
    // A null would make the whole tab pass for binary data.
    const bool is_lost = character == 0 || is_high(character) || is_low(character);
    append_as_utf8(plain, is_lost ? U'\uFFFD' : character);
  }
  return plain;
}

MaybeRefusal XlsxLinks::read(Package& package, std::string_view source) {
  folder_ = source.substr(0, source.find_last_of("/\\") + 1);
  return package.parse(folder_ + "_rels/" + std::string(source.substr(folder_.size())) + ".rels",
                       *this);
}

const XlsxLinks::Link* XlsxLinks::with_id(const std::string& id) const {
  const auto found = links_.find(id);
  return found != links_.end() ? &found->second : nullptr;
}

const XlsxLinks::Link* XlsxLinks::of_kind(std::string_view kind) const {
  for (const auto& [id, link] : links_) {
    if (link.kind == kind) return &link;
  }
  return nullptr;
}

bool XlsxLinks::enter(std::string_view name, const Attributes& attribute) {
  if (name != "Relationship" || attribute("TargetMode") == "External") return parent().empty();
  const std::string_view type = attribute("Type");
  const std::string target(attribute("Target"));
  Link link{std::string(type.substr(type.rfind('/') + 1)),
            target.starts_with('/') || target.starts_with('\\') ? target : folder_ + target};
  writer().count_text(sizeof link + attribute("Id").size() + link.kind.size() + link.part.size());
  links_.emplace(attribute("Id"), std::move(link));
  return false;
}

NumberKind XlsxStyles::number_kind(uint64_t style) const {
  if (style >= styles_.size()) return NumberKind::plain;
  const auto own = formats_.find(styles_[style].format);
  return own != formats_.end() ? own->second : kind_of_built_in_format(styles_[style].format);
}

bool XlsxStyles::is_struck(uint64_t style) const {
  return style < styles_.size() && styles_[style].font < struck_fonts_.size() &&
         struck_fonts_[styles_[style].font];
}

// Conditional formats and named styles have elements of the same names, under other parents.
bool XlsxStyles::enter(std::string_view name, const Attributes& attribute) {
  writer().count_text(sizeof(Style));
  const auto number = [&](std::string_view key) {
    return parse_unsigned(attribute(key)).value_or(0);
  };
  if (parent() == "numFmts") {
    formats_[number("numFmtId")] = kind_of_number_format(attribute("formatCode"));
  } else if (parent() == "cellXfs") {
    styles_.push_back({number("numFmtId"), number("fontId")});
  } else if (parent() == "fonts" && name == "font") {
    struck_fonts_.push_back(false);
    return true;
  } else if (parent() == "font" && name == "strike" && !struck_fonts_.empty()) {
    struck_fonts_.back() = is_turned_on(attribute);
  }
  return parent().empty() || name == "numFmts" || name == "fonts" || name == "cellXfs";
}

bool XlsxStringReader::enter(std::string_view name, const XmlVisitor::Attributes& attribute) {
  has_own_font_ |= name == "rPr";
  if (name == "strike") is_struck_ = is_turned_on(attribute);
  return name == "r" || name == "rPr" || name == "t";
}

void XlsxStringReader::leave(std::string_view name) {
  if (name == "t") {
    const std::string text = without_xlsx_escapes(std::exchange(run_, {}));
    string_.has_struck_run |= is_struck_ && !trim(text).empty();
    string_.has_run_in_cell_font |= !has_own_font_ && !trim(text).empty();
    string_.text += text;
  }
  if (name == "r") has_own_font_ = is_struck_ = false;
}

void XlsxStringReader::hear(std::string_view piece) {
  if (string_.text.size() + run_.size() <= Archive::max_text) run_ += piece;
}

const XlsxString* XlsxStrings::find(std::string_view index) const {
  const auto number = parse_unsigned(index);
  return number && *number < strings_.size() ? &strings_[*number] : nullptr;
}

bool XlsxStrings::enter(std::string_view name, const Attributes& attribute) {
  return parent().empty() || name == "si" || reader_.enter(name, attribute);
}

void XlsxStrings::leave(std::string_view name) {
  if (name != "si") return reader_.leave(name);
  writer().count_text(sizeof(XlsxString) + strings_.emplace_back(reader_.take()).text.size());
}

void XlsxStrings::hear(std::string_view piece) {
  if (parent() == "t") reader_.hear(piece);
}

}  // namespace kavade
