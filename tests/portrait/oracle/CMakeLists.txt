add_executable(portrait_cases cases.cpp)
kiln_compile_rules(portrait_cases)
target_link_libraries(portrait_cases PRIVATE kiln_portrait kiln_test_support)

# Node is looked for when the test runs, so that building never needs it.
add_test(NAME Oracle.JavaScriptGivesTheSameFaces
         COMMAND sh -c "command -v node || exit 77; exec node \"$@\"" sh ${CMAKE_CURRENT_SOURCE_DIR}/compare.js
                 $<TARGET_FILE:portrait_cases>)
set_tests_properties(Oracle.JavaScriptGivesTheSameFaces PROPERTIES SKIP_RETURN_CODE 77)
