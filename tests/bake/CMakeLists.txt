kiln_tests(bake)
