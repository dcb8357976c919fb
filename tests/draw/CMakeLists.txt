kiln_tests(draw)
