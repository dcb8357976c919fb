kiln_module(project LEVEL 7 USES core os codec video manifest bake export portrait LINKS TBB::tbb PkgConfig::deflate)

include(${PROJECT_SOURCE_DIR}/cmake/Fingerprint.cmake)
kiln_fingerprint(kiln_project)
