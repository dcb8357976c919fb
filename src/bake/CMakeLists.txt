kiln_module(bake LEVEL 3 USES core draw transform pack sound map codec manifest clean portrait script)
