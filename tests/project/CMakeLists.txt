kiln_tests(project)
