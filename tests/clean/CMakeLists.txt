kiln_tests(clean LINKS kiln_codec nlohmann_json::nlohmann_json)
