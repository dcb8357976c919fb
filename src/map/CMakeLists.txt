kiln_module(map LEVEL 1 USES core IN_BROWSER -Oz HOT tiling.cpp)
