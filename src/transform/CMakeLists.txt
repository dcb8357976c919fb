kiln_module(transform LEVEL 1 USES core LINKS PkgConfig::highway)
