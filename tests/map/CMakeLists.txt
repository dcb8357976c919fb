kiln_tests(map)
