kiln_module(shape LEVEL 1 USES core LINKS PkgConfig::highway ALONE compare_rows.cpp)
