kiln_module(export LEVEL 3 USES core sound map png manifest IN_BROWSER -Oz)
