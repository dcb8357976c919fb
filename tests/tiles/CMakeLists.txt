kiln_tests(tiles LINKS kiln_codec)
