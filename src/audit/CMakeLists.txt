kiln_module(audit LEVEL 3 USES core shape matte layout grid animate)
