find_package(Threads REQUIRED)
kiln_tests(portrait LINKS kiln_codec rapidcheck Threads::Threads)
add_subdirectory(oracle)
