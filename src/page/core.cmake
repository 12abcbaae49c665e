# Gives the page its core, as WebAssembly: KAVADE_WASM_FILE if that is set, or else one that is built
# here. With no toolchain, the program has no page.

set(packed_core ${PROJECT_BINARY_DIR}/generated/core.base64)
find_program(wasm_compiler NAMES clang++-19 clang++)
if(NOT KAVADE_WASM_FILE AND wasm_compiler AND NOT has_wasm_toolchain)
  file(WRITE ${PROJECT_BINARY_DIR}/generated/probe.cpp "#include <ranges>\nint main() {}\n")
  execute_process(COMMAND ${wasm_compiler} --target=wasm32-wasi -std=c++20 -fno-exceptions probe.cpp -o probe.wasm
    WORKING_DIRECTORY ${PROJECT_BINARY_DIR}/generated RESULT_VARIABLE failure OUTPUT_QUIET ERROR_QUIET)
  if(NOT failure)
    set(has_wasm_toolchain ON CACHE INTERNAL "")
  endif()
endif()

if(NOT KAVADE_WASM_FILE AND has_wasm_toolchain)
  include(ExternalProject)
  set(KAVADE_WASM_FILE ${PROJECT_BINARY_DIR}/core-wasm/kavade.wasm)
  set(KAVADE_WASM_FILE ${KAVADE_WASM_FILE} PARENT_SCOPE)
  ExternalProject_Add(core_wasm SOURCE_DIR ${PROJECT_SOURCE_DIR} BINARY_DIR ${PROJECT_BINARY_DIR}/core-wasm
    CMAKE_ARGS --toolchain ${CMAKE_CURRENT_LIST_DIR}/wasm/toolchain.cmake -DCMAKE_UNITY_BUILD=ON
      -DKAVADE_STRICT=${KAVADE_STRICT} -DCMAKE_CXX_COMPILER_LAUNCHER=${CMAKE_CXX_COMPILER_LAUNCHER}
    BUILD_ALWAYS ON BUILD_BYPRODUCTS ${KAVADE_WASM_FILE} INSTALL_COMMAND "")
  add_dependencies(kavade_page core_wasm)
endif()

if(KAVADE_WASM_FILE)
  add_custom_command(OUTPUT ${packed_core} DEPENDS ${KAVADE_WASM_FILE} VERBATIM
    COMMAND sh -c "gzip -9 -n < \"$0\" | base64 > \"$1\"" ${KAVADE_WASM_FILE} ${packed_core})
else()
  message(WARNING "There is no clang for wasm32-wasi, so the program will not be able to write the page")
  file(WRITE ${packed_core} "")
endif()
target_compile_definitions(kavade_page PRIVATE KAVADE_PACKED_CORE="${packed_core}")
set_source_files_properties(${CMAKE_CURRENT_LIST_DIR}/page_writer.cpp PROPERTIES
  OBJECT_DEPENDS ${packed_core} SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_OPTIONS -Wno-overlength-strings)
