# The libraries, each from the oldest version that is tested.

include(${CMAKE_CURRENT_LIST_DIR}/layers.cmake)
add_header_library(lemon::lemon matching.h lemon)

if(KAVADE_WASM)
  # LEMON's own configuration asks for threads.
  set(no_threads ${PROJECT_BINARY_DIR}/generated/no_threads)
  file(CONFIGURE OUTPUT ${no_threads}/lemon/config.h CONTENT "#define LEMON_HAVE_LONG_LONG 1\n")
  target_include_directories(lemon_headers SYSTEM BEFORE INTERFACE ${no_threads})
  add_header_library(fmt::fmt format.h fmt)
  add_header_library(taocpp::pegtl pegtl.hpp tao)
  add_header_library(nlohmann_json::nlohmann_json json.hpp nlohmann)
  # Debian has no fmt library for WebAssembly, so one unit holds the functions that the others call.
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/fmt.cpp CONTENT [[
#define FMT_HEADER_ONLY
#include <fmt/format.h>
std::string (*kavade_vformat)(fmt::string_view, fmt::format_args) = fmt::vformat;
void (*kavade_format_error)(const char*) = fmt::detail::throw_format_error;
]])
  add_library(kavade_fmt OBJECT ${PROJECT_BINARY_DIR}/generated/fmt.cpp)
  target_link_libraries(kavade_fmt PRIVATE fmt::fmt)
  add_compile_definitions(FMT_USE_FCNTL=0)
  set(KAVADE_PROGRAM OFF)
  return()
endif()

if(KAVADE_STATIC)
  include(${CMAKE_CURRENT_LIST_DIR}/static.cmake)
else()
  find_package(fmt 9.1 REQUIRED)
endif()
find_package(nlohmann_json 3.11 REQUIRED)
find_package(pegtl 3.2...<4 REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB 1.2.11 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc>=2.6)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd>=1.4)
pkg_check_modules(minizip REQUIRED IMPORTED_TARGET minizip>=1.1)
pkg_check_modules(expat REQUIRED IMPORTED_TARGET expat>=2.4)

if(KAVADE_PROGRAM)
  find_package(CLI11 2.1 QUIET)
  pkg_check_modules(ncurses QUIET IMPORTED_TARGET ncursesw>=6)
  pkg_check_modules(seccomp QUIET IMPORTED_TARGET libseccomp>=2.5)
  pkg_check_modules(md QUIET IMPORTED_TARGET libmd>=1.0)
  if(NOT CLI11_FOUND OR NOT ncurses_FOUND OR NOT seccomp_FOUND OR NOT md_FOUND)
    message(WARNING "The program needs CLI11 2.1, ncursesw 6, libseccomp 2.5 and libmd, so only the libraries will be built")
    set(KAVADE_PROGRAM OFF)
  endif()
endif()
