# Gives the page its core, as WebAssembly: KAVADE_WASM_FILE if that is set, or else one that is built
# here. Without KAVADE_PAGE the core is empty, and the program says how to get it.

set(packed_core ${PROJECT_BINARY_DIR}/generated/core.base64)
if(KAVADE_PAGE AND NOT KAVADE_WASM_FILE)
  include(ExternalProject)
  set(KAVADE_WASM_FILE ${PROJECT_BINARY_DIR}/core-wasm/kavade.wasm)
  set(KAVADE_WASM_FILE ${KAVADE_WASM_FILE} PARENT_SCOPE)
  ExternalProject_Add(core_wasm SOURCE_DIR ${PROJECT_SOURCE_DIR} BINARY_DIR ${PROJECT_BINARY_DIR}/core-wasm
    CMAKE_ARGS --toolchain ${CMAKE_CURRENT_LIST_DIR}/wasm/toolchain.cmake -DCMAKE_UNITY_BUILD=ON
      -DKAVADE_STRICT=${KAVADE_STRICT}
    BUILD_ALWAYS ON BUILD_BYPRODUCTS ${KAVADE_WASM_FILE} INSTALL_COMMAND "")
endif()

if(KAVADE_PAGE)
  add_custom_command(OUTPUT ${packed_core} DEPENDS ${KAVADE_WASM_FILE} VERBATIM
    COMMAND sh -c "gzip -9 -n < \"$0\" | base64 > \"$1\"" ${KAVADE_WASM_FILE} ${packed_core})
else()
  set(packed_core ${PROJECT_BINARY_DIR}/generated/no-core)
  file(CONFIGURE OUTPUT ${packed_core} CONTENT "")
endif()
set_source_files_properties(${CMAKE_CURRENT_LIST_DIR}/page_writer.cpp PROPERTIES
  OBJECT_DEPENDS ${packed_core} SKIP_UNITY_BUILD_INCLUSION ON 
  COMPILE_DEFINITIONS KAVADE_PACKED_CORE="${packed_core}" COMPILE_OPTIONS -Wno-overlength-strings)
