kiln_module(portrait LEVEL 2 USES core transform png LINKS nlohmann_json::nlohmann_json PkgConfig::xxhash)
