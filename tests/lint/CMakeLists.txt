# The linters read the release build.
if(NOT CMAKE_BUILD_TYPE STREQUAL Release)
  return()
endif()

kiln_node_tests(Lint LABEL lint ENVIRONMENT KILN_BUILD_DIR=${PROJECT_BINARY_DIR})
set_tests_properties(Lint.alone PROPERTIES RUN_SERIAL ON)
