kiln_module(animate LEVEL 2 USES core transform shape)
