# Makes the files that page_writer.cpp takes in: the bundled scripts and styles, and the core as
# WebAssembly, which is KAVADE_WASM_FILE if that is set. Without KAVADE_PAGE they are all empty, and
# the program says how to get the page.

set(page_source ${CMAKE_CURRENT_LIST_DIR})
set(page_copies page.html site/manifest.json site/icon-192.png site/icon-512.png)
set(page_bundles main.js worker.js service-worker.js page.css)
set(page_files ${page_bundles} ${page_copies} licences.txt core.base64)
list(TRANSFORM page_files REPLACE "^site/" "")

if(KAVADE_PAGE AND NOT KAVADE_WASM_FILE)
  include(ExternalProject)
  set(KAVADE_WASM_FILE ${PROJECT_BINARY_DIR}/core-wasm/kavade.wasm)
  set(KAVADE_WASM_FILE ${KAVADE_WASM_FILE} PARENT_SCOPE)
  ExternalProject_Add(core_wasm SOURCE_DIR ${PROJECT_SOURCE_DIR} BINARY_DIR ${PROJECT_BINARY_DIR}/core-wasm
    CMAKE_ARGS --toolchain ${page_source}/wasm/toolchain.cmake -DCMAKE_UNITY_BUILD=ON
      -DKAVADE_STRICT=${KAVADE_STRICT}
    BUILD_ALWAYS ON BUILD_BYPRODUCTS ${KAVADE_WASM_FILE} INSTALL_COMMAND "")
endif()

if(KAVADE_PAGE)
  set(page_folder ${PROJECT_BINARY_DIR}/page)
  file(MAKE_DIRECTORY ${page_folder})
  foreach(name ${page_copies} package.json package-lock.json)
    configure_file(${page_source}/${name} ${page_folder}/ COPYONLY)
  endforeach()
  add_custom_command(OUTPUT ${page_folder}/core.base64 DEPENDS ${KAVADE_WASM_FILE} VERBATIM
    COMMAND sh -c "gzip -9 -n < \"$0\" | base64 > \"$1\"" ${KAVADE_WASM_FILE} ${page_folder}/core.base64)

  # Debian has none of these libraries in a version that serves. Their licences go into the page.
  add_custom_command(OUTPUT ${page_folder}/licences.txt DEPENDS ${page_folder}/package-lock.json
    WORKING_DIRECTORY ${page_folder} VERBATIM
    COMMAND npm ci --ignore-scripts --no-audit --no-fund --loglevel error
    COMMAND sh -c "cd node_modules && tail -n +1 preact/LICENSE fflate/LICENSE idb/LICENSE > ../licences.txt")

  file(GLOB_RECURSE page_scripts CONFIGURE_DEPENDS ${page_source}/script/* ${page_source}/styles/*)
  list(TRANSFORM page_bundles PREPEND ${page_folder}/)
  add_custom_command(OUTPUT ${page_bundles} WORKING_DIRECTORY ${page_source} VERBATIM
    DEPENDS ${page_scripts} ${page_source}/site/service-worker.ts ${page_folder}/licences.txt
    COMMAND ${CMAKE_COMMAND} -E env NODE_PATH=${page_folder}/node_modules
      ${page_folder}/node_modules/.bin/esbuild main=script/main.tsx worker=script/core/worker.ts
      service-worker=site/service-worker.ts page=styles/page.css --outdir=${page_folder}
      --bundle --minify --target=chrome97,firefox113,safari16.4 --log-level=warning)
else()
  set(page_folder ${PROJECT_BINARY_DIR}/no-page)
  foreach(name ${page_files})
    file(CONFIGURE OUTPUT ${page_folder}/${name} CONTENT "")
  endforeach()
endif()

list(TRANSFORM page_files PREPEND ${page_folder}/)
set_source_files_properties(${page_source}/page_writer.cpp PROPERTIES
  OBJECT_DEPENDS "${page_files}" SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_DEFINITIONS KAVADE_PAGE_FOLDER="${page_folder}")
