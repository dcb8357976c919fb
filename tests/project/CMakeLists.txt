kiln_tests(project LINKS PkgConfig::zip)
