# The core has no files, processes, threads, terminal or exceptions.

if(KAVADE_WASM)
  add_layer(text PUBLIC fmt::fmt EXCEPT utf8proc_data.cpp)
else()
  add_layer(text PUBLIC fmt::fmt PRIVATE PkgConfig::utf8proc)
endif()
add_library(kavade_grammar INTERFACE)
give_headers(kavade_grammar grammar ${PROJECT_SOURCE_DIR}/grammar INTERFACE)
target_link_libraries(kavade_grammar INTERFACE kavade_text taocpp::pegtl)

add_layer(findings PUBLIC kavade_text)
add_layer(rules PUBLIC kavade_findings PRIVATE kavade_grammar)
add_layer(record PUBLIC kavade_rules PRIVATE kavade_grammar)
add_layer(notation PUBLIC kavade_record PRIVATE kavade_grammar nlohmann_json::nlohmann_json)
add_layer(search PUBLIC kavade_record PRIVATE kavade_grammar)
embed_weights(kavade_search ${CMAKE_CURRENT_SOURCE_DIR}/search/learned/weights)
add_layer(analysis PUBLIC kavade_notation kavade_search)
add_layer(study PUBLIC kavade_analysis)
add_layer(tournament PUBLIC kavade_notation PRIVATE lemon::lemon)
add_layer(render PUBLIC kavade_study kavade_tournament)

add_library(kavade_core STATIC kavade.cpp)
give_headers(kavade_core kavade.hpp ${CMAKE_CURRENT_SOURCE_DIR}/kavade.hpp PUBLIC)
target_link_libraries(kavade_core PUBLIC kavade_search PRIVATE kavade_render)

read_asset(${CMAKE_CURRENT_SOURCE_DIR}/render/notice.html notice)
embed_page(render notice_html "${notice}")

if(KAVADE_WASM)
  # Every browser that can unpack the page's core has these vectors too.
  target_compile_options(kavade_search PRIVATE -O2 -msimd128)
else()
  foreach(layer text findings rules record search)
    target_compile_options(kavade_${layer} PRIVATE $<$<CONFIG:Release>:-O3>)
  endforeach()
endif()

# In a unit of their own, the compiler's limits on inlining do not bite on the hot loops. The
# definition of a file has one because it is large, and the matching to keep LEMON's macros in.
set_source_files_properties(notation/kgn/movetext.cpp notation/kgn/fast_splitter.cpp notation/kgn_splitter.cpp
  tournament/pairing/matching.cpp  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(NOT KAVADE_WASM)
  set_source_files_properties(notation/kgn/movetext.cpp notation/kgn/fast_splitter.cpp
    PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
endif()
