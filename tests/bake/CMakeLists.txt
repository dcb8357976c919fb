kiln_tests(bake)
target_compile_definitions(bake_tests PRIVATE _LIBCPP_ENABLE_EXPERIMENTAL)  # for std::jthread
