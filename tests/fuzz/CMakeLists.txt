set(targets kgn_fuzzer sheet_fuzzer json_fuzzer position_fuzzer)
list(TRANSFORM targets APPEND .cpp OUTPUT_VARIABLE entry_points)

if(KAVADE_FUZZ)
  add_library(kavade_fuzz_checks STATIC checks.cpp ../support/reading.cpp)
  target_link_libraries(kavade_fuzz_checks PUBLIC kavade_notation)
  foreach(target IN LISTS targets)
    add_executable(${target} ${target}.cpp)
    target_link_libraries(${target} PRIVATE kavade_fuzz_checks)
    target_link_options(${target} PRIVATE -fsanitize=fuzzer)
  endforeach()
else()
  # Only compiled, so that they are linted and do not rot. Their entry points share one name, which
  # rules out a unity build.
  add_library(kavade_fuzzers OBJECT checks.cpp ${entry_points})
  set_target_properties(kavade_fuzzers PROPERTIES UNITY_BUILD OFF)
  target_compile_options(kavade_fuzzers PRIVATE -O0)
  target_link_libraries(kavade_fuzzers PRIVATE kavade_notation)
endif()
