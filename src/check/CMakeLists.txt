kiln_module(check LEVEL 7 USES core transform shape codec manifest audit clean portrait bake)
