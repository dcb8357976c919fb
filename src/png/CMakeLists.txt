kiln_module(png LEVEL 1 USES core LINKS PkgConfig::deflate)
