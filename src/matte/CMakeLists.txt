# Highway includes a kernel's file once for each instruction set.
kiln_module(matte LEVEL 2 USES core shape LINKS PkgConfig::highway ALONE convolve.cpp distance_row.cpp)

include(${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)
kiln_embed(kiln_matte matte_weights FOLDER ${CMAKE_CURRENT_SOURCE_DIR}/weights)
