# Fails if a file under FRONT includes a header of the grammar, or of a core layer other than app/.

file(GLOB layers RELATIVE ${CMAKE_CURRENT_LIST_DIR}/core ${CMAKE_CURRENT_LIST_DIR}/core/*)
list(REMOVE_ITEM layers app)
list(JOIN layers "|" layers)
file(GLOB_RECURSE sources ${FRONT}/*.cpp ${FRONT}/*.hpp)
# pip builds inside the Python front, and links the core's headers there.
list(FILTER sources EXCLUDE REGEX "/src/python/build/")
foreach(source ${sources})
  file(STRINGS ${source} includes REGEX "^ *# *include *[\"<]([^\"]*/)?(grammar|${layers})/")
  if(includes)
    message(SEND_ERROR "${source} has ${includes}, but a front may use the core only through app/")
  endif()
endforeach()
