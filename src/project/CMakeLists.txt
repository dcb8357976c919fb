kiln_module(project LEVEL 4 USES core codec clean LINKS TBB::tbb)
