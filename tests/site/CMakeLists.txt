# These compare the static site with the command. The sanitizers would add nothing but time.
if(NOT CMAKE_BUILD_TYPE STREQUAL Release)
  return()
endif()

# Built as a test, so that a native build needs neither Emscripten nor Node.
add_test(NAME Site.build COMMAND ${PROJECT_SOURCE_DIR}/scripts/build-site)
set_tests_properties(Site.build PROPERTIES LABELS web FIXTURES_SETUP site SKIP_RETURN_CODE 77 RUN_SERIAL ON
                                           TIMEOUT 1800)

kiln_node_tests(Site LABEL web)
get_directory_property(tests TESTS)
list(REMOVE_ITEM tests Site.build)
set_tests_properties(${tests} PROPERTIES FIXTURES_REQUIRED site)
