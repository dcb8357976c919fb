# These load the command's exports in real engines. The sanitizers would add nothing but time.
if(NOT CMAKE_BUILD_TYPE STREQUAL Release)
  return()
endif()

kiln_node_tests(Engines LABEL engines)
