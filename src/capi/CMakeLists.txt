kiln_module(capi LEVEL 8 USES core os codec manifest clean portrait bake project)
target_compile_definitions(kiln_capi PRIVATE KILN_VERSION="${PROJECT_VERSION}")
