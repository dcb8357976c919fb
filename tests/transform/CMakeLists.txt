kiln_tests(transform)
