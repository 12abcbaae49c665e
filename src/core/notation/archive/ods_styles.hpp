// The styles of an .ods workbook, as far as they hide a tab or strike text through.

#pragma once

#include "notation/archive/package.hpp"
#include "notation/archive/tab_writer.hpp"

namespace kavade {

/// Named styles are in styles.xml, and the others are at the top of content.xml.
class OdsStyles final : public PartVisitor {
 public:
  explicit OdsStyles(TabWriter& writer) : writer_(writer) {}

  /// Takes an element of a list of styles, from either part. Returns whether to go into it.
  bool take(std::string_view parent, std::string_view name, const Attributes& attribute);

  bool hides_tab(std::string_view name) const;

  /// Returns nothing if the style leaves that to the text round it. The family is "table-cell",
  /// "paragraph" or "text".
  std::optional<bool> strikes(std::string_view family, std::string_view name) const;

 private:
  struct Style {
    std::string parent{};
    std::optional<bool> is_struck{};
    std::optional<bool> is_hidden{};
  };

  bool enter(std::string_view name, const Attributes& attribute) override;
  bool wants_more() const override { return !writer_.is_full(); }
  std::optional<bool> inherited(std::string_view family, std::string_view name,
                                std::optional<bool> Style::*property) const;

  TabWriter& writer_;
  std::map<std::pair<std::string, std::string>, Style> styles_;  ///< By family and name.
  Style* current_ = nullptr;
};

}  // namespace kavade
