# The benchmarks build these when they need them; the tests build them so that they do not rot.
foreach(tool bench_tool learn_singhasan)
  add_executable(${tool} ${tool}.cpp)
  target_link_libraries(${tool} PRIVATE kavade_notation kavade_system)
  if(NOT KAVADE_TESTS OR KAVADE_SANITIZE)
    set_target_properties(${tool} PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
endforeach()
