kiln_tests(codec LINKS PNG::PNG JPEG::JPEG GIF::GIF PkgConfig::webp PkgConfig::deflate)
