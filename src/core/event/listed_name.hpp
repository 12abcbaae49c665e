// A name is published, so what is private is taken out of a plain list's line.

#pragma once

#include <string>
#include <string_view>

namespace kavade {

struct ListedName {
  std::string name;
  bool had_phone_number = false;
  bool had_age = false;
};

/// The name is what follows any phone number at the line's start, up to the next one or to an age.
ListedName name_in_list(std::string_view line);

}  // namespace kavade
