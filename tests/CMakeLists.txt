find_package(GTest 1.12 REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

file(GLOB_RECURSE unit_tests CONFIGURE_DEPENDS core/*_test.cpp host/*_test.cpp support/*.cpp)
add_executable(kavade_tests ${unit_tests})
give_headers(kavade_tests tests ${CMAKE_CURRENT_SOURCE_DIR} PRIVATE)
target_compile_definitions(kavade_tests PRIVATE KAVADE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# The tests' own code is never hot, and compiles several times faster unoptimised.
target_compile_options(kavade_tests PRIVATE -O0)
target_link_libraries(kavade_tests PRIVATE kavade_referee kavade_render kavade_grammar
  nlohmann_json::nlohmann_json GTest::gmock_main rapidcheck)
set_target_properties(kavade_tests PROPERTIES UNITY_BUILD_BATCH_SIZE 24)
gtest_discover_tests(kavade_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES)

# add_suite(NAME COMMAND...): tests in another language, of what this build made.
function(add_suite name)
  add_test(NAME ${name} COMMAND ${ARGN} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES RUN_SERIAL ON ENVIRONMENT
    "KAVADE=$<TARGET_FILE:kavade>;KAVADE_WASM=${KAVADE_WASM_FILE};PYTHON=${Python_EXECUTABLE};PYTHONPATH=${PROJECT_BINARY_DIR}/python")
endfunction()

# These tests spend a third of their time waiting, so one more worker than cores keeps the cores busy.
include(ProcessorCount)
ProcessorCount(cores)
math(EXPR workers "${cores} + 1")
set(pytest ${Python_EXECUTABLE} -m pytest -q -n ${workers})
if(KAVADE_SANITIZE)
  add_suite(end_to_end ${pytest} end_to_end -m "not optimised_only")
else()
  add_dependencies(kavade_tests python)
  add_suite(end_to_end ${pytest} end_to_end)
  add_suite(python ${pytest} python)
  add_suite(fronts node --test browser/core.test.js browser/events.test.js browser/layers.test.js)
  file(GLOB page_tests CONFIGURE_DEPENDS browser/page/*.test.js)
  add_suite(page node --test --test-concurrency=${workers} ${page_tests})
endif()
