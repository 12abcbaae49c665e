add_executable(kavade_wasm entry.cpp browser_unicode.cpp)
set_target_properties(kavade_wasm PROPERTIES OUTPUT_NAME kavade SUFFIX .wasm)
target_link_libraries(kavade_wasm PRIVATE kavade_core)
# 256 variations within each other need more than the usual stack.
target_link_options(kavade_wasm PRIVATE -mexec-model=reactor LINKER:--strip-all,-z,stack-size=1048576,--stack-first)
