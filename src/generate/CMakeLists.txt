kiln_module(generate LEVEL 8 USES core png codec manifest shape clean portrait bake check project LINKS CURL::libcurl)
