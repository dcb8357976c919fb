kiln_module(sound LEVEL 1 USES core IN_BROWSER -Os)
