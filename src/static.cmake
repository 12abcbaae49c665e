# With KAVADE_STATIC, the program and the module take in every library but the C library, which has to
# stay shared because iconv loads its encodings at run time.

set(CMAKE_FIND_LIBRARY_SUFFIXES .a)
# The libraries' symbols are hidden, so that they cannot clash with other copies in a Python process.
add_link_options(-static-libstdc++ -static-libgcc LINKER:--exclude-libs,ALL)

# Debian has no static fmt, so this compiles one from the headers of fmt 9.
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/fmt.cpp CONTENT [[
#include <fmt/format-inl.h>
namespace fmt::detail {
template dragonbox::decimal_fp<float> dragonbox::to_decimal(float) noexcept;
template dragonbox::decimal_fp<double> dragonbox::to_decimal(double) noexcept;
template thousands_sep_result<char> thousands_sep_impl<char>(locale_ref);
template char decimal_point_impl<char>(locale_ref);
}
]])
add_library(kavade_fmt STATIC ${PROJECT_BINARY_DIR}/generated/fmt.cpp)
set_target_properties(kavade_fmt PROPERTIES POSITION_INDEPENDENT_CODE ON COMPILE_OPTIONS -O2)
add_library(fmt::fmt ALIAS kavade_fmt)
