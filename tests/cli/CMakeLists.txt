kiln_tests(cli LINKS nlohmann_json::nlohmann_json)
target_compile_definitions(cli_tests PRIVATE KILN_COMMAND="$<TARGET_FILE:spritekiln>" KILN_VERSION="${PROJECT_VERSION}")
add_dependencies(cli_tests spritekiln)
