# Joins the page's source files into one string in study/page_assets.hpp. The scripts become one
# module, so their import lines and export words go.

set(page_scripts dom.js data.js board.js moves.js graph.js guess.js games.js main.js)

function(read_page_asset name variable)
  set(path ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/${name})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
  file(READ ${path} text)
  set(${variable} "${text}" PARENT_SCOPE)
endfunction()

set(script "")
foreach(name IN LISTS page_scripts)
  read_page_asset(${name} source)
  string(REGEX REPLACE "\n(import [^\n]*;|export )" "\n" source "${source}")
  string(APPEND script "${source}")
endforeach()
read_page_asset(page.css style)
read_page_asset(page.html page)
string(REPLACE "/* style */" "${style}" page "${page}")
string(REPLACE "/* script */" "${script}" page "${page}")

file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/study/page_assets.hpp @ONLY CONTENT [[
#pragma once

#include <string_view>

namespace kavade {
inline constexpr std::string_view study_page = R"kavade(@page@)kavade";
}
]])
