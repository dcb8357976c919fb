kiln_tests(import LINKS PkgConfig::zip)
