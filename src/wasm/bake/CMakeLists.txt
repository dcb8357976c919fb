# Natively this is only compiled, so that the linter can read it.
add_library(kiln_wasm_bake OBJECT exports.cpp host.cpp)
kiln_compile_rules(kiln_wasm_bake)
target_link_libraries(kiln_wasm_bake PUBLIC kiln_bake kiln_export)
if(NOT EMSCRIPTEN)
  set_target_properties(kiln_wasm_bake PROPERTIES EXCLUDE_FROM_ALL ON)
  return()
endif()

set(calls name_files bake clean picture describe run_guest evaluate heading_at step_at)
list(TRANSFORM calls PREPEND _kiln_)
list(JOIN calls , calls)
add_executable(kiln_engine)
target_link_libraries(kiln_engine PRIVATE kiln_wasm_bake)
set_target_properties(kiln_engine PROPERTIES LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/imports.js)
# The glue is told of no other environment, as it is handed its module and loads nothing. The stack is for Lua's depth.
target_link_options(kiln_engine PRIVATE --no-entry -sMODULARIZE -sEXPORT_NAME=instantiate -sENVIRONMENT=worker
                    -sALLOW_MEMORY_GROWTH -sFILESYSTEM=0 -sSTACK_SIZE=4MB -sDYNAMIC_EXECUTION=0 -sWASM_BIGINT
                    -sINCOMING_MODULE_JS_API=instantiateWasm -sEXPORTED_FUNCTIONS=${calls}
                    -sEXPORTED_RUNTIME_METHODS=stackSave,stackAlloc,stackRestore
                    --js-library=${CMAKE_CURRENT_SOURCE_DIR}/imports.js)

set(bundle ${PROJECT_BINARY_DIR}/npm/engine-code.js)
set(worker_sources ${PROJECT_SOURCE_DIR}/js/src/door.js ${CMAKE_CURRENT_SOURCE_DIR}/worker.js)
add_custom_command(OUTPUT ${bundle} DEPENDS kiln_engine bundle.js ${worker_sources} VERBATIM
                   COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/bundle.js ${bundle} $<TARGET_FILE:kiln_engine>
                           ${worker_sources})
add_custom_target(kiln_engine_code ALL DEPENDS ${bundle})
