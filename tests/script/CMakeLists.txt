kiln_tests(script LINKS kiln_lua)
