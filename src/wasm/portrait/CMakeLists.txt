set(own_sources exports.cpp give_up.cpp plain_format.cpp small_deflate.cpp)
if(NOT EMSCRIPTEN)
  # Natively this is only compiled, so that the linter can read it.
  add_library(wasm_portrait OBJECT EXCLUDE_FROM_ALL ${own_sources})
  kiln_compile_rules(wasm_portrait)
  target_link_libraries(wasm_portrait PRIVATE kiln_portrait)
  return()
endif()

# The module behind `spritekiln/portrait`. It has 60 KB to live in, so its few sources are compiled again: for size, as
# one program, and with no unwinding, since only a lack of memory throws here.
set_directory_properties(PROPERTIES COMPILE_OPTIONS "")
set(sources core/color.cpp core/image.cpp core/maths.cpp core/random.cpp core/result.cpp core/size_limits.cpp
            png/encode.cpp png/scanlines.cpp transform/team_paint.cpp transform/team_resample.cpp portrait/decals.cpp
            portrait/draws.cpp portrait/icon.cpp portrait/scar_kind.cpp portrait/species.cpp portrait/anatomy.cpp
            portrait/dye.cpp portrait/eyes.cpp portrait/roster.cpp portrait/wound_drawings.cpp portrait/wound_inks.cpp
            portrait/wound_models.cpp portrait/wounds.cpp
            transform/resample.cpp transform/weighted_row.cpp)
list(TRANSFORM sources PREPEND ${PROJECT_SOURCE_DIR}/src/)
set(fmt_source ${KILN_SOURCES}/fmtlib/src/format.cc)
set_source_files_properties(${fmt_source} PROPERTIES COMPILE_DEFINITIONS vformat=general_vformat)
list(APPEND sources ${own_sources} ${fmt_source})
set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS -Oz)

# The recolouring alone is compiled for speed.
add_executable(wasm_portrait ${sources} ${PROJECT_SOURCE_DIR}/src/portrait/tint.cpp)
kiln_compile_rules(wasm_portrait)
set_target_properties(wasm_portrait PROPERTIES SUFFIX .wasm)
target_include_directories(wasm_portrait PRIVATE ${PROJECT_SOURCE_DIR}/include ${KILN_SOURCES}/libdeflate)
target_compile_options(wasm_portrait PRIVATE -msimd128 -mbulk-memory -flto -fignore-exceptions)
# No message here is localised, and the C++ library's locales would fill the budget by themselves.
target_compile_definitions(wasm_portrait PRIVATE "FMT_STATIC_THOUSANDS_SEPARATOR=','" FMT_USE_LONG_DOUBLE=0
                                                 FMT_USE_FLOAT=0 FMT_USE_INT128=0 XXH_INLINE_ALL XXH_SIZE_OPT=2)
target_link_libraries(wasm_portrait PRIVATE PkgConfig::highway)
target_link_options(wasm_portrait PRIVATE -Os -mbulk-memory --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH
                                          -sINITIAL_MEMORY=2MB -sSTACK_SIZE=256KB -sMALLOC=emmalloc
                                          -Wl,--wrap=__cxa_allocate_exception)

set(embedded ${PROJECT_BINARY_DIR}/npm/portrait-code.js)
add_custom_command(OUTPUT ${embedded} DEPENDS wasm_portrait ../embed.js VERBATIM
                   COMMAND ${CMAKE_COMMAND} -E make_directory ${PROJECT_BINARY_DIR}/npm
                   COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/../embed.js $<TARGET_FILE:wasm_portrait> ${embedded})
add_custom_target(wasm_portrait_text ALL DEPENDS ${embedded})
