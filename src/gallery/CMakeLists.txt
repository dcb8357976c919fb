kiln_module(gallery LEVEL 8 USES core os transform sound map png codec manifest portrait bake export project)

include(${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)
kiln_embed(kiln_gallery gallery_page_files FOLDER ${CMAKE_CURRENT_SOURCE_DIR}/page)
