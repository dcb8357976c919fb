kiln_module(layout LEVEL 2 USES core shape)
