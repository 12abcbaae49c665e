# The core has no files, processes, threads, terminal or exceptions.

if(KAVADE_WASM)
  add_layer(text PUBLIC fmt::fmt taocpp::pegtl EXCEPT utf8proc_data.cpp iconv_converter.cpp)
else()
  add_layer(text PUBLIC fmt::fmt taocpp::pegtl PRIVATE PkgConfig::utf8proc EXCEPT browser_data.cpp)
endif()
add_library(kavade_grammar INTERFACE)
give_headers(kavade_grammar grammar ${PROJECT_SOURCE_DIR}/grammar INTERFACE)

add_layer(findings PUBLIC kavade_text)
add_layer(rules PUBLIC kavade_findings PRIVATE kavade_grammar)
add_layer(record PUBLIC kavade_rules PRIVATE kavade_grammar)
add_layer(notation PUBLIC kavade_record PRIVATE kavade_grammar nlohmann_json::nlohmann_json)
add_layer(search PUBLIC kavade_record PRIVATE kavade_grammar)
add_layer(analysis PUBLIC kavade_notation kavade_search)
add_layer(study PUBLIC kavade_analysis)
add_layer(event PUBLIC kavade_notation PRIVATE lemon::lemon)
add_layer(render PUBLIC kavade_study kavade_event)
add_layer(app PUBLIC kavade_study kavade_event PRIVATE kavade_render)

embed_catalogues(kavade_text ${PROJECT_SOURCE_DIR}/src/languages)
embed_weights(kavade_search ${CMAKE_CURRENT_SOURCE_DIR}/search/learned/weights)
read_asset(${CMAKE_CURRENT_SOURCE_DIR}/render/notice.html notice)
embed_page(render notice_html "${notice}")
read_asset(${CMAKE_CURRENT_SOURCE_DIR}/render/booklet.css booklet)
embed_page(render booklet_css "${booklet}")

# In units of their own, the compiler's limits on inlining do not bite on the hot loops. The
# matching has one to keep LEMON's macros in.
set(hot_loops notation/kgn/movetext.cpp notation/kgn/fast_splitter.cpp notation/json/json_record_writer.cpp
  notation/sheets/chat.cpp notation/sheets/lines.cpp notation/sheets/game_scanner.cpp notation/sheets/passed_over.cpp
  notation/decoder.cpp notation/sheets/pasted_column.cpp notation/batch_source.cpp notation/game_reader.cpp
  notation/sheets/text_splitter.cpp)
set_source_files_properties(${hot_loops} event/pairing/matching.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(KAVADE_WASM)
  # Every browser that can unpack the page's core has these vectors too.
  optimise("-O2;-msimd128" search)
else()
  optimise(-O3 text rules search)
  optimise(-O2 record)
  set_source_files_properties(${hot_loops} PROPERTIES SKIP_PRECOMPILE_HEADERS ON
    COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
endif()
