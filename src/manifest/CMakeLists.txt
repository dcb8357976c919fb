kiln_module(manifest LEVEL 2 USES core sound map LINKS nlohmann_json::nlohmann_json IN_BROWSER -Oz)
