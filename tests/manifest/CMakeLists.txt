kiln_tests(manifest)
