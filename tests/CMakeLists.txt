if(KILN_SOURCES)
  kiln_source_library(googletest GTest::gmock HEADERS googletest/include
                      SOURCES googletest/src/gtest-all.cc googlemock/src/gmock-all.cc googletest/src/gtest_main.cc)
  target_include_directories(googletest SYSTEM PUBLIC ${KILN_SOURCES}/googletest/googlemock/include
                             PRIVATE ${KILN_SOURCES}/googletest/googletest ${KILN_SOURCES}/googletest/googlemock)
  target_compile_options(googletest PRIVATE -O0)
  add_library(GTest::gtest_main ALIAS googletest)
  # Debian's fits only its own standard library, so the property tests are left to the other builds.
  add_library(rapidcheck INTERFACE)
else()
  find_package(GTest REQUIRED)
  find_package(rapidcheck REQUIRED)
endif()
include(GoogleTest)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(kiln_test_support STATIC ${support_sources})
kiln_compile_rules(kiln_test_support)
target_include_directories(kiln_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(kiln_test_support PRIVATE KILN_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(kiln_test_support PUBLIC kiln_core JPEG::JPEG GTest::gmock GTest::gtest_main)

# Makes <name>_tests from the current folder. It links only its own module and LINKS, so a module that reaches
# past its declared dependencies fails here.
function(kiln_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LINKS")
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  if(KILN_SOURCES)
    list(FILTER sources EXCLUDE REGEX "/properties_test\\.cpp$")
  endif()
  add_executable(${name}_tests ${sources})
  kiln_compile_rules(${name}_tests)
  # Optimising the assertions' templates would double the build time.
  target_compile_options(${name}_tests PRIVATE $<IF:$<CXX_COMPILER_ID:GNU>,-Og,-O0>)
  target_link_libraries(${name}_tests PRIVATE kiln_${name} kiln_test_support ${arg_LINKS})
  gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
endfunction()

# Makes each *.test.js in the current folder a test, <suite>.<name>. Its tools, Node too, are looked for when it runs,
# so that building never needs them.
function(kiln_node_tests suite)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "LABEL" "ENVIRONMENT")
  set(run_or_skip [[command -v node || [ "$CI" = true ] || { echo "skipped: node is not on PATH" && exit 77
}
exec node "$1"]])
  set(environment KILN_COMMAND=$<TARGET_FILE:spritekiln> CXX=${CMAKE_CXX_COMPILER} ${arg_ENVIRONMENT})
  file(GLOB scripts CONFIGURE_DEPENDS *.test.js)
  foreach(script IN LISTS scripts)
    cmake_path(GET script STEM name)
    add_test(NAME ${suite}.${name} COMMAND sh -c "${run_or_skip}" sh ${script})
    set_tests_properties(${suite}.${name} PROPERTIES LABELS ${arg_LABEL} SKIP_RETURN_CODE 77 TIMEOUT 600
                                                     ENVIRONMENT "${environment}")
  endforeach()
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
