kiln_module(grid LEVEL 2 USES core shape)
