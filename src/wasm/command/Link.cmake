# Makes the `spritekiln` target a module for js/src/cli.js, which reads and writes the real disk through Node.
target_sources(spritekiln PRIVATE ${CMAKE_CURRENT_LIST_DIR}/one_thread.cpp ${CMAKE_CURRENT_LIST_DIR}/node_server.cpp)
set_target_properties(spritekiln PROPERTIES OUTPUT_NAME command-code RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/npm
                                            LINK_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/imports.js)
target_link_options(
  spritekiln PRIVATE -sENVIRONMENT=node -sNODERAWFS -sMODULARIZE -sEXPORT_ES6 -sINVOKE_RUN=0 -sEXIT_RUNTIME
  -sEXPORTED_RUNTIME_METHODS=callMain,ENV,FS -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sSTACK_SIZE=8MB
  --js-library=${CMAKE_CURRENT_LIST_DIR}/imports.js
  # Binaryen's passes would take a minute over a module of this size, to save little that Node does not.
  -O1)
