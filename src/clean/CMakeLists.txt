kiln_module(clean LEVEL 4 USES core shape matte layout grid animate sizing audit tiles)
