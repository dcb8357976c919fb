kiln_module(project LEVEL 4 USES core pack codec clean export LINKS TBB::tbb)
