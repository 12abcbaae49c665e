# What `cmake --install` and the Debian package carry, besides the manual.

set(data ${CMAKE_INSTALL_DATADIR})
if(NOT KAVADE_PAGE)
  # An installed program always has the page, so a quick first build gets it now.
  install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND bash -c
    [[source \"$0\" && build_with_page \"$1\"]] [[${PROJECT_SOURCE_DIR}/.ci/setup.sh]] [[${PROJECT_BINARY_DIR}]])")
endif()
install(TARGETS kavade)
install(FILES grammar/kgn.schema.json DESTINATION ${data}/kavade)
install(DIRECTORY samples DESTINATION ${data}/kavade USE_SOURCE_PERMISSIONS PATTERN run EXCLUDE)
install(DIRECTORY grammar/vim/ DESTINATION ${data}/vim/vimfiles)
install(FILES README.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
# The README links to the manual's sources, and to its picture.
install(DIRECTORY man DESTINATION ${CMAKE_INSTALL_DOCDIR} PATTERN CMakeLists.txt EXCLUDE)

function(install_completions shell folder name)
  add_custom_command(OUTPUT kavade.${shell} DEPENDS kavade COMMAND kavade completions ${shell} > kavade.${shell})
  add_custom_target(${shell}_completions ALL DEPENDS kavade.${shell})
  install(FILES ${PROJECT_BINARY_DIR}/kavade.${shell} DESTINATION ${data}/${folder} RENAME ${name})
endfunction()

install_completions(bash bash-completion/completions kavade)
install_completions(fish fish/vendor_completions.d kavade.fish)
# Debian's zsh looks in one folder under /usr, and in another under any other prefix.
install_completions(zsh zsh/vendor-completions _kavade)
install(FILES ${PROJECT_BINARY_DIR}/kavade.zsh DESTINATION ${data}/zsh/site-functions RENAME _kavade)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Kavade maintainers")
set(CPACK_PACKAGE_DESCRIPTION
  "Checks, converts and rules on records of Singhasan Sangram, Teen Goti,\nChowka Bara and Talluka, referees engines, and shows games for study.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "bubblewrap (>= 0.7)")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "parallel, python3")
include(CPack)
