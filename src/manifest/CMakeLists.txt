kiln_module(manifest LEVEL 2 USES core LINKS nlohmann_json::nlohmann_json)
