#include "notation/archive/ods_styles.hpp"

namespace kavade {

bool OdsStyles::enter(std::string_view name, const Attributes& attribute) {
  return parent().empty() || name == "styles" || take(parent(), name, attribute);
}

bool OdsStyles::take(std::string_view parent, std::string_view name, const Attributes& attribute) {
  if (name == "style") {
    std::pair<std::string, std::string> key(attribute("family"), attribute("name"));
    Style style{std::string(attribute("parent-style-name"))};
    writer_.count_text(sizeof style + key.first.size() + key.second.size() + style.parent.size());
    current_ = &styles_.insert_or_assign(std::move(key), std::move(style)).first->second;
    return true;
  }
  if (parent != "style" || current_ == nullptr) return false;
  if (name == "table-properties" && !attribute("display").empty())
    current_->is_hidden = attribute("display") == "false";
  if (name == "text-properties") {
    const std::string_view line = attribute("text-line-through-style");
    const std::string_view type = attribute("text-line-through-type");
    if (!line.empty() || !type.empty()) current_->is_struck = line != "none" && type != "none";
  }
  return false;
}

std::optional<bool> OdsStyles::inherited(std::string_view family, std::string_view name,
                                         std::optional<bool> Style::*property) const {
  // In a damaged file the parents may go round in a circle.
  constexpr int most_parents = 16;
  for (int step = 0; step < most_parents && !name.empty(); ++step) {
    const auto found = styles_.find({std::string(family), std::string(name)});
    if (found == styles_.end()) break;
    if (found->second.*property) return found->second.*property;
    name = found->second.parent;
  }
  return std::nullopt;
}

bool OdsStyles::hides_tab(std::string_view name) const {
  return inherited("table", name, &Style::is_hidden).value_or(false);
}

std::optional<bool> OdsStyles::strikes(std::string_view family, std::string_view name) const {
  return inherited(family, name, &Style::is_struck);
}

}  // namespace kavade
