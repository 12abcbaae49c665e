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

# Each language's PO file, compiled by msgfmt, becomes the string of its name in text/catalogues.hpp.
function(embed_catalogues target folder)
  set(source "#include \"text/catalogues.hpp\"\n\nnamespace kavade::catalogues {\n")
  file(GLOB paths ${folder}/*.po)
  foreach(path ${paths})
    cmake_path(GET path STEM name)
    set(digits "")
    if(KAVADE_PROGRAM OR KAVADE_WASM)
      find_program(KAVADE_MSGFMT msgfmt NO_CMAKE_FIND_ROOT_PATH REQUIRED)
      set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
      set(compiled ${PROJECT_BINARY_DIR}/${name}.mo)
      execute_process(COMMAND ${KAVADE_MSGFMT} --no-hash --endianness=little -o ${compiled} ${path}
        COMMAND_ERROR_IS_FATAL ANY)
      file(READ ${compiled} digits HEX)
    endif()
    string(LENGTH "${digits}" length)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${digits}")
    string(APPEND source "constexpr std::string_view ${name}(\"${bytes}\", ${length} / 2);\n")
  endforeach()
  set(generated ${PROJECT_BINARY_DIR}/generated/catalogues.cpp)
  file(CONFIGURE OUTPUT ${generated} @ONLY CONTENT "@source@}\n")
  target_sources(${target} PRIVATE ${generated})
  set_source_files_properties(${generated} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()
