kiln_tests(png LINKS PNG::PNG)
