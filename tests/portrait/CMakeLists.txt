find_package(Threads REQUIRED)
kiln_tests(portrait LINKS kiln_codec rapidcheck Threads::Threads)
add_subdirectory(oracle)
target_compile_definitions(portrait_tests PRIVATE _LIBCPP_ENABLE_EXPERIMENTAL)  # for std::jthread
