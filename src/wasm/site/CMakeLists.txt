# Natively this is only compiled, so that the linter can read it.
add_library(kiln_wasm_site OBJECT exports.cpp)
kiln_compile_rules(kiln_wasm_site)
target_link_libraries(kiln_wasm_site PUBLIC kiln_studio kiln_commands)
set_target_properties(kiln_wasm_site PROPERTIES EXCLUDE_FROM_ALL ON)
if(NOT EMSCRIPTEN)
  return()
endif()

set(calls open catch_up finish_edits body answer)
list(TRANSFORM calls PREPEND _kiln_site_)
list(JOIN calls , calls)
add_executable(kiln_site EXCLUDE_FROM_ALL)
target_link_libraries(kiln_site PRIVATE kiln_wasm_site)
set_target_properties(kiln_site PROPERTIES OUTPUT_NAME studio-code RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/site
                                           LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/imports.js)
# Its disk is Emscripten's, in memory. The worker fetches the WebAssembly itself, to show how far that has come.
target_link_options(kiln_site PRIVATE --no-entry -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0 -sENVIRONMENT=worker
                    -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB -sDYNAMIC_EXECUTION=0 -sWASM_BIGINT
                    -sINCOMING_MODULE_JS_API=instantiateWasm -sEXPORTED_FUNCTIONS=${calls}
                    -sEXPORTED_RUNTIME_METHODS=ccall,FS --js-library=${CMAKE_CURRENT_SOURCE_DIR}/imports.js)
