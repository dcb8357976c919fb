kiln_module(tiles LEVEL 3 USES core transform shape grid sizing)
