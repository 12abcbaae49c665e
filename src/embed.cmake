# Pages are ordinary source files, built into the program as strings.

function(read_asset path variable)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
  file(READ ${path} text)
  set(${variable} "${text}" PARENT_SCOPE)
endfunction()

# Makes LAYER/NAME.hpp, with the page before and after its data line as NAME_head and NAME_tail.
function(embed_page layer name page)
  string(REPLACE "<!-- data -->\n" ")kavade\";\ninline constexpr std::string_view ${name}_tail = R\"kavade("
    halves "${page}")
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/${layer}/${layer}/${name}.hpp @ONLY CONTENT [[
#pragma once

#include <string_view>

namespace kavade {
inline constexpr std::string_view @name@_head = R"kavade(@halves@)kavade";
}
]])
  target_include_directories(kavade_${layer} PRIVATE ${PROJECT_BINARY_DIR}/generated/${layer})
endfunction()

# Scripts become one module, so their import lines and export words go.
function(join_scripts variable)
  set(script "")
  foreach(path ${ARGN})
    read_asset(${path} source)
    string(REGEX REPLACE "\n(import [^\n]*;|export )" "\n" source "${source}")
    string(APPEND script "${source}")
  endforeach()
  set(${variable} "${script}" PARENT_SCOPE)
endfunction()

# The page unpacks zips with fflate, which Debian does not package. Its licence goes with it.
function(fetch_unzip_library variable)
  set(folder ${PROJECT_BINARY_DIR}/page-libraries)
  set(library ${folder}/node_modules/fflate)
  foreach(name package.json package-lock.json)
    configure_file(${PROJECT_SOURCE_DIR}/src/page/${name} ${folder}/${name} COPYONLY)
  endforeach()
  if(${folder}/package-lock.json IS_NEWER_THAN ${folder}/node_modules/.package-lock.json)
    execute_process(COMMAND npm ci --ignore-scripts --no-audit --no-fund --loglevel error
      WORKING_DIRECTORY ${folder})
  endif()
  if(NOT EXISTS ${library}/umd/index.js)
    message(WARNING "npm did not install fflate, so this build's page will open no workbook or zip")
    return()
  endif()
  file(READ ${library}/LICENSE licence)
  file(READ ${library}/umd/index.js source)
  set(${variable} "/* fflate\n${licence}*/\n${source}" PARENT_SCOPE)
endfunction()

function(embed_study_page)
  set(folder ${PROJECT_SOURCE_DIR}/src/page)
  # Only main.js does anything as it loads, so the order of the others is free.
  file(GLOB parts CONFIGURE_DEPENDS ${folder}/script/*.js)
  list(REMOVE_ITEM parts ${folder}/script/types.js)
  join_scripts(script ${folder}/wasm/core.js ${parts} ${folder}/main.js)
  join_scripts(worker ${folder}/wasm/core.js ${folder}/worker.js)
  read_asset(${folder}/page.css style)
  read_asset(${folder}/page.html page)
  if(KAVADE_PAGE)
    fetch_unzip_library(unzip)
  endif()
  foreach(part style script worker unzip)
    string(REPLACE "/* ${part} */" "${${part}}" page "${page}")
  endforeach()
  embed_page(page study_html "${page}")
endfunction()

# Each file of 16-bit weights, lowest byte first, becomes the array of its name.
function(embed_weights target folder)
  set(source "#include \"search/learned/weights.hpp\"\n\nnamespace kavade::weights {\n")
  file(GLOB paths ${folder}/*.bin)
  foreach(path ${paths})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
    cmake_path(GET path STEM name)
    file(READ ${path} digits HEX)
    string(REGEX REPLACE "(..)(..)" "0x\\2\\1," numbers "${digits}")
    string(APPEND source "alignas(64) const uint16_t ${name}_bits[] = {${numbers}};\n"
      "const Weights ${name}(reinterpret_cast<const int16_t*>(${name}_bits), std::size(${name}_bits));\n")
  endforeach()
  set(generated ${PROJECT_BINARY_DIR}/generated/weights.cpp)
  file(CONFIGURE OUTPUT ${generated} @ONLY CONTENT "@source@}\n")
  target_sources(${target} PRIVATE ${generated})
  set_source_files_properties(${generated} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
