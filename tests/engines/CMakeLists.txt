# These load the command's exports in real engines. The sanitizers would add nothing but time.
if(NOT CMAKE_BUILD_TYPE STREQUAL Release)
  return()
endif()

# Each *.test.js is one test. Its tools, Node too, are looked for when it runs, so that building never needs them.
set(run_or_skip [[command -v node || [ "$CI" = true ] || { echo "skipped: node is not on PATH" && exit 77
}
exec node "$1"]])
file(GLOB scripts CONFIGURE_DEPENDS *.test.js)
foreach(script IN LISTS scripts)
  cmake_path(GET script STEM name)
  add_test(NAME Engines.${name} COMMAND sh -c "${run_or_skip}" sh ${script})
  set_tests_properties(
    Engines.${name} PROPERTIES LABELS engines SKIP_RETURN_CODE 77 TIMEOUT 600
                               ENVIRONMENT "KILN_COMMAND=$<TARGET_FILE:spritekiln>;CXX=${CMAKE_CXX_COMPILER}")
endforeach()
