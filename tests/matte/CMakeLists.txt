kiln_tests(matte LINKS kiln_clean PkgConfig::highway)
