# These run the command against a mock of the image services, on loopback.
kiln_node_tests(Generate LABEL generate ENVIRONMENT KILN_BUILD_TYPE=${CMAKE_BUILD_TYPE})
