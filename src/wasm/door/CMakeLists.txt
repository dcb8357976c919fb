# The two modules behind the npm package's `bake` and `clean`. Natively they are only compiled, for the linter.
add_library(kiln_wasm_door OBJECT EXCLUDE_FROM_ALL host.cpp project.cpp)
kiln_compile_rules(kiln_wasm_door)
target_link_libraries(kiln_wasm_door PUBLIC kiln_bake kiln_export)
target_compile_options(kiln_wasm_door PRIVATE -Wno-attributes PUBLIC $<$<BOOL:${EMSCRIPTEN}>:-Oz>)

# Makes NAME.wasm, which exports each of the calls that follow, and NAME-text.js. The linker keeps only what the calls
# reach, which is all that parts one module from the other.
function(kiln_wasm_module name)
  set(target kiln_wasm_${name})
  file(GLOB sources CONFIGURE_DEPENDS ../${name}/*.cpp)
  if(NOT EMSCRIPTEN)
    add_library(${target} OBJECT EXCLUDE_FROM_ALL ${sources})
  else()
    add_executable(${target} ${sources})
    set(folder ${PROJECT_BINARY_DIR}/npm/wasm)
    set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY ${folder})
    list(TRANSFORM ARGN PREPEND _kiln_)
    list(JOIN ARGN , calls)
    # It has no glue but js/src/wasm/door.js. The stack is for Lua's depth, and memory costs nothing until it is used.
    target_link_options(${target} PRIVATE -Os --no-entry -sSTANDALONE_WASM -sFILESYSTEM=0 -sEXPORTED_FUNCTIONS=${calls}
                        -sERROR_ON_UNDEFINED_SYMBOLS=0 -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=48MB -sSTACK_SIZE=4MB
                        # A browser optimises a function whole, and only for its next call, so hot loops must not be
                        # inlined into long functions that run once.
                        -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=20)
    set(embed ${PROJECT_SOURCE_DIR}/src/wasm/embed.js)
    add_custom_command(OUTPUT ${folder}/${name}-text.js DEPENDS ${target} ${embed} VERBATIM
                       COMMAND node ${embed} $<TARGET_FILE:${target}> ${folder}/${name}-text.js)
    add_custom_target(${target}_text ALL DEPENDS ${folder}/${name}-text.js)
  endif()
  kiln_compile_rules(${target})
  target_link_libraries(${target} PRIVATE kiln_wasm_door)
endfunction()

set_source_files_properties(../runtime/checksum.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O2)
kiln_wasm_module(runtime plan draw pack hash_page hash checksum sound lay_out map run_guest evaluate)
kiln_wasm_module(sheets clean_sprites check_species clean picture)
