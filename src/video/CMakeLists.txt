kiln_module(video LEVEL 3 USES core shape codec)
