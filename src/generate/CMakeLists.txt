kiln_module(generate LEVEL 9 USES core os png codec manifest shape clean portrait bake check project import
            LINKS CURL::libcurl)
