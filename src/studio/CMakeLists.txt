kiln_module(studio LEVEL 10 USES core os transform sound map png codec manifest portrait bake export project
            check import generate LINKS PkgConfig::httplib ALONE server.cpp)

include(${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)
kiln_embed(kiln_studio studio_page FOLDER ${CMAKE_CURRENT_SOURCE_DIR}/page)
# The work is done in lower modules, so optimising this one further only slows the build.
target_compile_options(kiln_studio PRIVATE -O1)
