kiln_tests(sound)
