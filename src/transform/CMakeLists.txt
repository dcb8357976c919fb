# Highway includes a kernel's file once for each instruction set.
kiln_module(transform LEVEL 1 USES core LINKS PkgConfig::highway ALONE weighted_row.cpp
            IN_BROWSER -Os HOT figure.cpp resample.cpp rotate.cpp)
