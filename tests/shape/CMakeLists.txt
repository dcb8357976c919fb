kiln_tests(shape)
