cmake_minimum_required(VERSION 3.25)
project(kavade VERSION 1.0.0 LANGUAGES CXX
  DESCRIPTION "Notation, validator, referee and study tool for South Asian board games")

option(KAVADE_TESTS "Build the tests" OFF)
option(KAVADE_STRICT "Treat warnings as errors" OFF)
option(KAVADE_SANITIZE "Build with ASan and UBSan" OFF)
option(KAVADE_FUZZ "Link the fuzz targets with libFuzzer (needs Clang)" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# GCC 12 wrongly gives -Wrestrict for "text" + std::string (its bug 105651).
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${KAVADE_STRICT})
if(KAVADE_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()
if(KAVADE_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

add_subdirectory(src)
if(KAVADE_TESTS)
  add_subdirectory(tests)
endif()
