add_executable(kavade_wasm requests.cpp game_requests.cpp event_requests.cpp browser_archive.cpp)
set_target_properties(kavade_wasm PROPERTIES OUTPUT_NAME kavade SUFFIX .wasm)
make_front(kavade_wasm page kavade_fmt)
# 256 variations within each other need more than the usual stack.
target_link_options(kavade_wasm PRIVATE -mexec-model=reactor LINKER:--strip-all,-z,stack-size=1048576,--stack-first)
