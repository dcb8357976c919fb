kiln_tests(clean LINKS kiln_cast kiln_codec nlohmann_json::nlohmann_json)
