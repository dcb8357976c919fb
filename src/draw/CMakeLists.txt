kiln_module(draw LEVEL 1 USES core IN_BROWSER -Os COLD drawing.cpp)
