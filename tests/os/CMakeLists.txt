kiln_tests(os)
