#include "findings/code.hpp"

#include <array>

namespace kavade {
namespace {

struct CodeInfo {
  std::string_view name;
  Severity severity;
};

constexpr std::array code_table{
    CodeInfo{"none", Severity::warning},
#define KAVADE_CODE(identifier, name, severity) CodeInfo{name, Severity::severity},
#include "findings/codes.def"
#undef KAVADE_CODE
};

}  // namespace

std::string_view name_of(Code code) { return code_table[static_cast<size_t>(code)].name; }

Severity severity_of(Code code) { return code_table[static_cast<size_t>(code)].severity; }

}  // namespace kavade
