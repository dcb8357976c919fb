# Highway includes a kernel's file once for each instruction set.
kiln_module(matte LEVEL 2 USES core shape LINKS PkgConfig::highway ALONE convolve.cpp distance_row.cpp)

include(${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)
kiln_embed(kiln_matte matte_weights FOLDER ${CMAKE_CURRENT_SOURCE_DIR}/weights)

# With its vectors kept on a guarded stack, the network is many times slower. Its reads and writes stay checked.
if(CMAKE_CXX_FLAGS_DEBUG MATCHES "-fsanitize" AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  target_compile_options(kiln_matte PRIVATE -O1)
  set_property(SOURCE convolve.cpp APPEND PROPERTY COMPILE_OPTIONS -O2 -fno-sanitize=undefined
                                                   -fno-sanitize-address-use-after-scope --param=asan-stack=0)
endif()
