add_library(kiln_faults MODULE faults.cpp)
kiln_compile_rules(kiln_faults)
target_link_libraries(kiln_faults PRIVATE ${CMAKE_DL_LIBS})

string(COMPARE NOTEQUAL "${CMAKE_BUILD_TYPE}" Release sanitized)
kiln_node_tests(Trust LABEL trust ENVIRONMENT KILN_FAULTS=$<TARGET_FILE:kiln_faults> KILN_SANITIZED=${sanitized}
                ASAN_OPTIONS=verify_asan_link_order=0:exitcode=99 UBSAN_OPTIONS=exitcode=99)
