find_program(LOWDOWN lowdown)
if(NOT LOWDOWN)
  message(WARNING "lowdown is missing, so the manual will not be built or installed")
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.md)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM LAST_ONLY page)
  string(REGEX MATCH "[0-9]$" section ${page})
  add_custom_command(OUTPUT ${page}.gz DEPENDS ${source}
    COMMAND ${LOWDOWN} -s -Tman --out-no-smarty -M "source=kavade ${PROJECT_VERSION}" -o ${page} ${source}
    COMMAND gzip -9nf ${page} VERBATIM)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${page}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man${section})
  list(APPEND pages ${page}.gz)
endforeach()
add_custom_target(manual ALL DEPENDS ${pages})
