kiln_module(generate LEVEL 5 USES core png codec manifest clean portrait bake check project LINKS CURL::libcurl)
