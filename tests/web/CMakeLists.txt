# These compare the npm package with the command. The sanitizers would add nothing but time.
if(NOT CMAKE_BUILD_TYPE STREQUAL Release)
  return()
endif()

# Built as a test, so that a native build needs neither Emscripten nor Node.
add_test(NAME Web.build COMMAND ${PROJECT_SOURCE_DIR}/scripts/build-npm)
set_tests_properties(Web.build PROPERTIES LABELS web FIXTURES_SETUP npm_package SKIP_RETURN_CODE 77 RUN_SERIAL ON
                                          TIMEOUT 1800)

kiln_node_tests(Web LABEL web)
get_directory_property(tests TESTS)
list(REMOVE_ITEM tests Web.build)
set_tests_properties(${tests} PROPERTIES FIXTURES_REQUIRED npm_package)
