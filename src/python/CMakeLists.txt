# The target `python` leaves the package in BUILD/python. It is no part of the default build.

# Debian's packages belong to Debian's Python, which need not be the first on the PATH.
if(EXISTS /usr/bin/python3)
  set(Python_EXECUTABLE /usr/bin/python3 CACHE FILEPATH "The Python to build the module for")
endif()
find_package(Python 3.10 QUIET COMPONENTS Interpreter Development.Module)
if(Python_FOUND)
  find_package(pybind11 2.10 QUIET CONFIG)
endif()
if(NOT pybind11_FOUND)
  add_custom_target(python COMMAND ${CMAKE_COMMAND} -E echo
    "The module needs Python 3.10 with its headers, and pybind11 2.10: on Debian, python3-dev and pybind11-dev"
    COMMAND ${CMAKE_COMMAND} -E false VERBATIM)
  return()
endif()

set(package ${PROJECT_BINARY_DIR}/python/kavade)
Python_add_library(kavade_python MODULE WITH_SOABI EXCLUDE_FROM_ALL module.cpp searches.cpp state_type.cpp)
make_front(kavade_python python kavade_files kavade_tables pybind11::headers)
set_target_properties(kavade_python PROPERTIES OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${package})
add_custom_target(python DEPENDS kavade_python
  COMMAND ${CMAKE_COMMAND} -E copy_directory ${CMAKE_CURRENT_SOURCE_DIR}/kavade ${package})
