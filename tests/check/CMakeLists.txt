kiln_tests(check)
