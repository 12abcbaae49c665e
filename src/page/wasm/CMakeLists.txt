file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(kavade_wasm ${sources})
set_target_properties(kavade_wasm PROPERTIES OUTPUT_NAME kavade SUFFIX .wasm)
target_link_libraries(kavade_wasm PRIVATE kavade_core kavade_render kavade_tournament)
# 256 variations within each other need more than the usual stack.
target_link_options(kavade_wasm PRIVATE -mexec-model=reactor LINKER:--strip-all,-z,stack-size=1048576,--stack-first)
