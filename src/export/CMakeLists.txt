kiln_module(export LEVEL 3 USES core sound map png codec manifest IN_BROWSER -Oz)
