kiln_tests(pack LINKS rapidcheck)
