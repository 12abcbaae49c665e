// The names that the grammar leaves to the program.

#include "grammar/tags.hpp"
#include "record/tags.hpp"
#include "rules/catalogue.hpp"

namespace kavade::grammar {

bool is_known_tag(std::string_view name) { return identify_tag(name) != TagId::other; }

bool is_heading_name(std::string_view name) { return !heading_name_for(name).empty(); }

bool is_game_name(std::string_view name) {
  return name.find('\t') == std::string_view::npos && game_named(name) != nullptr;
}

}  // namespace kavade::grammar
