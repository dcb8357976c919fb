kiln_module(project LEVEL 7 USES core pack png codec manifest clean script bake export portrait
            LINKS TBB::tbb PkgConfig::deflate PkgConfig::zip)

include(${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)
kiln_embed(kiln_project starter_files
           FOLDER ${PROJECT_SOURCE_DIR}/templates/init FILES ${PROJECT_SOURCE_DIR}/schema/manifest.schema.json)

include(${PROJECT_SOURCE_DIR}/cmake/Fingerprint.cmake)
kiln_fingerprint(kiln_project)
