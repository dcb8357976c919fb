kiln_tests(gallery)

# The sanitizers would add nothing to a browser but time.
if(CMAKE_BUILD_TYPE STREQUAL Release)
  kiln_node_tests(Gallery LABEL web)
endif()
