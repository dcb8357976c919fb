kiln_module(script LEVEL 2 USES core os draw LINKS kiln_lua IN_BROWSER -Oz)
# Lua calls back into budget.cpp.
target_link_libraries(kiln_lua INTERFACE kiln_script)

include(${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)
kiln_embed(kiln_script built_in_parts FOLDER ${CMAKE_CURRENT_SOURCE_DIR}/parts)
