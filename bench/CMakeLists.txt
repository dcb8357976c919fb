find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(spritekiln_bench ${sources})
kiln_compile_rules(spritekiln_bench)
target_link_libraries(spritekiln_bench PRIVATE kiln_bake kiln_codec kiln_portrait benchmark::benchmark_main)
target_compile_definitions(spritekiln_bench PRIVATE KILN_BENCH_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
