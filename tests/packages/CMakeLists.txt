# These use the packages from outside the checkout, as a game would. The sanitizers would add nothing but time.
if(NOT CMAKE_BUILD_TYPE STREQUAL Release OR NOT KILN_INSTALL)
  return()
endif()

add_executable(print_hashes print_hashes.cpp)
kiln_compile_rules(print_hashes)
target_link_libraries(print_hashes PRIVATE kiln_draw kiln_pack kiln_sound kiln_map kiln_clean kiln_portrait)

kiln_node_tests(Packages LABEL packages ENVIRONMENT KILN_BUILD_DIR=${PROJECT_BINARY_DIR})
# Each compiles much of the library on all cores.
set_tests_properties(Packages.arm64 Packages.fetch_content PROPERTIES RUN_SERIAL ON TIMEOUT 1800)
