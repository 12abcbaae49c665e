// The parts of an .xlsx workbook that its tabs refer to: its links, its styles and its strings.

#pragma once

#include "notation/archive/cell_values.hpp"
#include "notation/archive/package.hpp"
#include "notation/archive/tab_writer.hpp"

namespace kavade {

/// What a part holds counts against the writer's limit, so that a flood of elements is stopped.
class XlsxPart : public PartVisitor {
 public:
  explicit XlsxPart(TabWriter& writer) : writer_(writer) {}

 protected:
  bool wants_more() const override { return !writer_.is_full(); }
  TabWriter& writer() const { return writer_; }

 private:
  TabWriter& writer_;
};

/// The relationships of one part, or of the package as a whole.
class XlsxLinks final : public XlsxPart {
 public:
  struct Link {
    std::string kind;  ///< The last word of its type, such as "worksheet".
    std::string part;
  };

  using XlsxPart::XlsxPart;

  /// An empty `source` stands for the package.
  MaybeRefusal read(Package& package, std::string_view source);

  const Link* with_id(const std::string& id) const;
  const Link* of_kind(std::string_view kind) const;

 private:
  bool enter(std::string_view name, const Attributes& attribute) override;

  std::string folder_;
  std::map<std::string, Link> links_;
};

class XlsxStyles final : public XlsxPart {
 public:
  using XlsxPart::XlsxPart;

  // Each takes a cell's `s` attribute.
  NumberKind number_kind(uint64_t style) const;
  bool is_struck(uint64_t style) const;

 private:
  struct Style {
    uint64_t format;
    uint64_t font;
  };

  bool enter(std::string_view name, const Attributes& attribute) override;

  std::map<uint64_t, NumberKind> formats_;
  std::vector<bool> struck_fonts_;
  std::vector<Style> styles_;
};

/// A string may be made of runs, each in its own font or else in its cell's.
struct XlsxString {
  std::string text{};
  bool has_struck_run = false;
  bool has_run_in_cell_font = false;
};

/// Hears what is inside a shared string's `si`, or a cell's `is`.
class XlsxStringReader {
 public:
  /// Returns false for an element that is no part of the text, such as a phonetic guide.
  bool enter(std::string_view name, const XmlVisitor::Attributes& attribute);
  void leave(std::string_view name);
  void hear(std::string_view piece);
  XlsxString take() { return std::exchange(string_, {}); }

 private:
  XlsxString string_;
  std::string run_;
  bool has_own_font_ = false;
  bool is_struck_ = false;
};

class XlsxStrings final : public XlsxPart {
 public:
  using XlsxPart::XlsxPart;

  const XlsxString* find(std::string_view index) const;

 private:
  bool enter(std::string_view name, const Attributes& attribute) override;
  void leave(std::string_view name) override;
  void hear(std::string_view piece) override;

  XlsxStringReader reader_;
  std::vector<XlsxString> strings_;
};

/// Decodes each "_x000D_", by which a workbook spells a UTF-16 unit that XML could not hold.
std::string without_xlsx_escapes(std::string_view text);

}  // namespace kavade
