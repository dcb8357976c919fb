# The tests call the shared library, and hold its results against those of the C++ modules.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(capi_tests ${sources})
kiln_compile_rules(capi_tests)
target_compile_options(capi_tests PRIVATE -Og)
target_link_libraries(capi_tests PRIVATE spritekiln::c kiln_project kiln_test_support)
gtest_discover_tests(capi_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)

add_test(NAME CApi.ExportsItsHeaderAndNothingElse
         COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/exports.sh $<TARGET_FILE:spritekiln_c>
                 ${PROJECT_SOURCE_DIR}/include/spritekiln/c.h)
