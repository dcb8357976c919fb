kiln_module(bake LEVEL 3 USES core draw transform pack codec manifest clean portrait script)
