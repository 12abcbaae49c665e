find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

file(GLOB_RECURSE unit_tests CONFIGURE_DEPENDS *_test.cpp support/*.cpp)
add_executable(kavade_tests ${unit_tests})
target_compile_definitions(kavade_tests PRIVATE KAVADE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# The tests' own code is never hot, and compiles several times faster unoptimised.
target_compile_options(kavade_tests PRIVATE -O0)
target_link_libraries(kavade_tests PRIVATE kavade_study kavade_director GTest::gmock_main rapidcheck)
set_target_properties(kavade_tests PROPERTIES UNITY_BUILD_BATCH_SIZE 12)
