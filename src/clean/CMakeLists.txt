kiln_module(clean LEVEL 2 USES core transform LINKS PkgConfig::highway)
