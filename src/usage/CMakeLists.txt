kiln_module(usage LEVEL 12 USES cli)
target_compile_definitions(kiln_usage PRIVATE KILN_VERSION="${PROJECT_VERSION}")
# It runs once, while building.
target_compile_options(kiln_usage PRIVATE -O0)

add_executable(write_usage main.cpp)
kiln_compile_rules(write_usage)
target_link_libraries(write_usage PRIVATE kiln_usage)
