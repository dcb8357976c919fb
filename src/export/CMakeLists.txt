kiln_module(export LEVEL 3 USES core png manifest)
