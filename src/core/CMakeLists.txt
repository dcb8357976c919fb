kiln_module(core LEVEL 0 LINKS PkgConfig::xxhash)
