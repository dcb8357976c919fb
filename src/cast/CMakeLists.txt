kiln_module(cast LEVEL 5 USES core transform shape animate sizing clean)
