kiln_tests(pack)
