kiln_tests(video)
# Under the sanitizers, video_tests covers the same code in far less time.
if(CMAKE_BUILD_TYPE STREQUAL Release)
  kiln_node_tests(Video LABEL video)
endif()
