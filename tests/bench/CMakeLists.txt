add_executable(bench_tool bench_tool.cpp)
target_link_libraries(bench_tool PRIVATE kavade_notation kavade_system)

add_executable(train train/train.cpp train/lessons.cpp)
target_link_libraries(train PRIVATE kavade_tables kavade_grammar)
# It runs where it is built, and the order of its sums does not matter.
target_compile_options(train PRIVATE -O3 -march=native -ffast-math)
target_link_options(train PRIVATE -ffast-math)

# The benchmarks build these when they need them; the tests build them so that they do not rot.
if(NOT KAVADE_TESTS OR KAVADE_SANITIZE)
  set_target_properties(bench_tool train PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
