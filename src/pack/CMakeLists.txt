kiln_module(pack LEVEL 1 USES core)
