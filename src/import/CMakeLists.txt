kiln_module(import LEVEL 8 USES core os png codec manifest clean bake project LINKS PkgConfig::zip)
