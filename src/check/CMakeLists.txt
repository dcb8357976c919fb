kiln_module(check LEVEL 4 USES core transform codec manifest clean portrait bake)
