# The core has no files, processes, threads, terminal or exceptions.

if(KAVADE_WASM)
  add_layer(text PUBLIC fmt::fmt taocpp::pegtl EXCEPT utf8proc_data.cpp iconv_converter.cpp)
else()
  add_layer(text HOT PUBLIC fmt::fmt taocpp::pegtl PRIVATE PkgConfig::utf8proc EXCEPT browser_data.cpp)
endif()
add_library(kavade_grammar INTERFACE)
give_headers(kavade_grammar grammar ${PROJECT_SOURCE_DIR}/grammar INTERFACE)

add_layer(findings PUBLIC kavade_text)
add_layer(rules HOT PUBLIC kavade_findings PRIVATE kavade_grammar)
add_layer(record HOT PUBLIC kavade_rules PRIVATE kavade_grammar)
add_layer(notation PUBLIC kavade_record PRIVATE kavade_grammar nlohmann_json::nlohmann_json
  HOT_FILES batch_source.cpp decoder.cpp game_reader.cpp json/json_record_writer.cpp
    kgn/fast_splitter.cpp kgn/movetext.cpp sheets/chat.cpp sheets/game_scanner.cpp sheets/lines.cpp
    sheets/passed_over.cpp sheets/pasted_column.cpp sheets/text_splitter.cpp)
add_layer(search HOT PUBLIC kavade_record PRIVATE kavade_grammar)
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

# A unit of its own keeps LEMON's macros in.
set_source_files_properties(event/pairing/matching.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(KAVADE_WASM)
  # Every browser that can unpack the page's core has these vectors too.
  target_compile_options(kavade_search PRIVATE -O2 -msimd128)
  set_target_properties(kavade_search PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
endif()
