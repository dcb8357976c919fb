kiln_module(commands LEVEL 8 USES core os transform pack map png codec manifest tiles clean script bake export portrait project
            LINKS PkgConfig::deflate)

include(${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)
kiln_embed(kiln_commands starter_files
           FOLDER ${PROJECT_SOURCE_DIR}/templates/init FILES ${PROJECT_SOURCE_DIR}/schema/manifest.schema.json)
