kiln_tests(script)
target_include_directories(script_tests SYSTEM PRIVATE ${lua_INCLUDE_DIRS})
