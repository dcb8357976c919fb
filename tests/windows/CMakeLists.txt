# These compare the Windows package, under Wine, with this build's command.
if(NOT CMAKE_BUILD_TYPE STREQUAL Release OR KILN_SOURCES)
  return()
endif()

# Built as a test, so that a native build needs no cross compiler.
add_test(NAME Windows.build COMMAND ${PROJECT_SOURCE_DIR}/scripts/build-windows ${CMAKE_CURRENT_BINARY_DIR})
set_tests_properties(Windows.build PROPERTIES LABELS windows FIXTURES_SETUP windows_package RUN_SERIAL ON TIMEOUT 1800)

kiln_node_tests(Windows LABEL windows
                ENVIRONMENT KILN_WINDOWS_ZIP=${CMAKE_CURRENT_BINARY_DIR}/spritekiln-${PROJECT_VERSION}-windows-x64.zip)
set_tests_properties(Windows.wine PROPERTIES FIXTURES_REQUIRED windows_package)
