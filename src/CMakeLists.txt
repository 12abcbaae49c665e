include(embed.cmake)
add_compile_definitions(KAVADE_VERSION="${PROJECT_VERSION}")

set(CMAKE_POSITION_INDEPENDENT_CODE ON)
precompile_standard_headers()

add_subdirectory(core)
if(KAVADE_WASM)
  add_subdirectory(page/wasm)
  return()
endif()
add_subdirectory(python)

add_layer(host/system PUBLIC kavade_findings Threads::Threads PRIVATE ZLIB::ZLIB PkgConfig::zstd)
add_layer(host/tables PUBLIC kavade_search kavade_system PRIVATE ZLIB::ZLIB)
add_layer(host/ugi PUBLIC kavade_tables)
add_layer(host/referee PUBLIC kavade_ugi kavade_tournament)

if(KAVADE_PROGRAM)
  file(GLOB only_for_wasm RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/page page/wasm/*.cpp)
  add_layer(page PUBLIC kavade_notation EXCEPT ${only_for_wasm})
  embed_study_page()
  include(page/core.cmake)

  add_layer(host/terminal PUBLIC kavade_ugi kavade_render PRIVATE PkgConfig::ncurses)
  # ncurses sets feature macros of its own, which the precompiled headers lack.
  set_target_properties(kavade_terminal PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
  file(GLOB commands CONFIGURE_DEPENDS cli/*.cpp)
  add_executable(kavade ${commands})
  give_headers(kavade cli ${CMAKE_CURRENT_SOURCE_DIR}/cli PRIVATE)
  target_link_libraries(kavade PRIVATE kavade_terminal kavade_referee kavade_page CLI11::CLI11)
endif()
