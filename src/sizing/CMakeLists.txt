kiln_module(sizing LEVEL 2 USES core transform shape)
