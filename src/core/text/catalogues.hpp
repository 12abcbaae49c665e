// The catalogues as msgfmt compiles them. The build generates their definitions. They are empty in
// a build of the Python module alone, which speaks only English.

#pragma once

#include <string_view>

namespace kavade::catalogues {

extern const std::string_view kn;
extern const std::string_view hi;

}  // namespace kavade::catalogues
