kiln_module(codec LEVEL 2 USES core png LINKS PNG::PNG JPEG::JPEG GIF::GIF PkgConfig::webp PkgConfig::deflate)
