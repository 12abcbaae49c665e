find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pegtl REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(ncurses REQUIRED IMPORTED_TARGET ncursesw)

add_compile_definitions(KAVADE_VERSION="${PROJECT_VERSION}")

# A layer is a folder. It is linked with the layers and libraries named after it.
function(add_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_library(kavade_${name} STATIC ${sources})
  target_include_directories(kavade_${name} PUBLIC ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(kavade_${name} PUBLIC ${ARGN})
endfunction()

add_layer(text fmt::fmt PkgConfig::utf8proc)
add_layer(system kavade_text Threads::Threads)
add_layer(findings kavade_text)
add_layer(rules kavade_findings taocpp::pegtl)
add_layer(record kavade_rules)
add_layer(notation kavade_record kavade_system nlohmann_json::nlohmann_json)
add_layer(search kavade_rules)
add_layer(stats kavade_rules)
add_layer(engine kavade_search kavade_system)
add_layer(referee kavade_engine kavade_notation kavade_stats)
add_layer(study kavade_referee)
add_layer(terminal kavade_study PkgConfig::ncurses)
add_layer(director kavade_notation kavade_stats)

foreach(layer text findings rules record notation search)
  target_compile_options(kavade_${layer} PRIVATE $<$<CONFIG:Release>:-O3>)
endforeach()

# In a unit of their own, the compiler's limits on inlining do not bite on these hot loops.
set_source_files_properties(notation/movetext.cpp notation/usual_splitter.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# The definition is the rare path, and is large.
set_source_files_properties(notation/kgn_splitter.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)

include(embed.cmake)

file(GLOB commands CONFIGURE_DEPENDS cli/*.cpp)
add_executable(kavade ${commands})
target_link_libraries(kavade PRIVATE kavade_terminal kavade_director CLI11::CLI11)
