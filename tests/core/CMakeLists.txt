kiln_tests(core)
