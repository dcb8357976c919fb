# Highway includes a kernel's file once for each instruction set.
kiln_module(clean LEVEL 2 USES core transform LINKS PkgConfig::highway ALONE compare_rows.cpp distance_row.cpp)
