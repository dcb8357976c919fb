kiln_tests(export)
