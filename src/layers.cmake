# A layer is a folder, built as a library. Its headers are reached through a folder of links of its
# own, so a file can include only the layers that its target names.

function(give_headers target name folder)
  set(links ${PROJECT_BINARY_DIR}/include/${target})
  file(MAKE_DIRECTORY ${links})
  file(CREATE_LINK ${folder} ${links}/${name} SYMBOLIC)
  target_include_directories(${target} ${ARGN} ${links})
endfunction()

# Parsing the standard headers takes two seconds a unit, so the layers share one precompiled copy.
function(precompile_standard_headers)
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/precompiled.cpp CONTENT "")
  add_library(kavade_precompiled OBJECT ${PROJECT_BINARY_DIR}/generated/precompiled.cpp)
  target_link_libraries(kavade_precompiled PRIVATE fmt::fmt)
  target_precompile_headers(kavade_precompiled PRIVATE <fmt/format.h> <algorithm> <chrono> <cmath>
    <functional> <map> <memory> <numeric> <optional> <set> <span> <unordered_map> <unordered_set> <vector>)
endfunction()

# add_layer(FOLDER [HOT] [HOT_FILES SOURCE...] [PUBLIC LIBRARY...] [PRIVATE LIBRARY...]
#           [EXCEPT SOURCE...])
# Only hot code is worth the time that it takes to optimise in full, and none is in the page's core.
# It does without the precompiled headers, since GCC crashes on those of another level.
function(add_layer folder)
  cmake_parse_arguments(layer HOT "" "HOT_FILES;PUBLIC;PRIVATE;EXCEPT" ${ARGN})
  cmake_path(ABSOLUTE_PATH folder NORMALIZE)
  cmake_path(GET folder FILENAME name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(TRANSFORM layer_EXCEPT PREPEND ${folder}/)
  list(REMOVE_ITEM sources "" ${layer_EXCEPT})
  add_library(kavade_${name} STATIC)
  give_headers(kavade_${name} ${name} ${folder} PUBLIC)
  target_link_libraries(kavade_${name} PUBLIC ${layer_PUBLIC} PRIVATE ${layer_PRIVATE})
  set(hot $<$<CONFIG:Release>:-O3>)
  if(layer_HOT AND NOT KAVADE_WASM)
    target_compile_options(kavade_${name} PRIVATE ${hot})
  else()
    target_precompile_headers(kavade_${name} REUSE_FROM kavade_precompiled)
  endif()
  if(layer_HOT_FILES AND NOT KAVADE_WASM)
    list(TRANSFORM layer_HOT_FILES PREPEND ${folder}/)
    list(REMOVE_ITEM sources ${layer_HOT_FILES})
    add_library(kavade_${name}_hot OBJECT ${layer_HOT_FILES})
    give_headers(kavade_${name}_hot ${name} ${folder} PRIVATE)
    target_link_libraries(kavade_${name}_hot PRIVATE ${layer_PUBLIC} ${layer_PRIVATE})
    target_compile_options(kavade_${name}_hot PRIVATE ${hot})
    list(APPEND sources $<TARGET_OBJECTS:kavade_${name}_hot>)
  endif()
  target_sources(kavade_${name} PRIVATE ${sources})
endfunction()

# make_front(TARGET FOLDER [LIBRARY...]): of the core, a front uses only app/. That passes on value
# types, whose headers must therefore be in reach, so the front's own includes are checked instead.
function(make_front target name)
  set(folder ${PROJECT_SOURCE_DIR}/src/${name})
  give_headers(${target} ${name} ${folder} PRIVATE)
  target_link_libraries(${target} PRIVATE kavade_app ${ARGN})
  add_custom_target(${target}_includes VERBATIM
    COMMAND ${CMAKE_COMMAND} -DFRONT=${folder} -P ${PROJECT_SOURCE_DIR}/src/check_front.cmake)
  add_dependencies(${target} ${target}_includes)
endfunction()

# For a library of which we use only headers. It serves a build for which the system's other headers
# are wrong, too.
function(add_header_library target header name)
  find_path(${name}_folder ${name}/${header} PATHS /usr/include /usr/local/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  add_library(${name}_headers INTERFACE)
  give_headers(${name}_headers ${name} ${${name}_folder}/${name} SYSTEM INTERFACE)
  add_library(${target} ALIAS ${name}_headers)
endfunction()
