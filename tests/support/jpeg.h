#pragma once

#include <cstdio>
#include <string>

#include "spritekiln/codec.h"

// After the standard headers, because it uses FILE without declaring it.
#include <jpeglib.h>

namespace kiln::test {

struct JpegRecipe {
  J_COLOR_SPACE stored = JCS_YCbCr;
  bool progressive = false;
  bool adobe = true;
  std::string exif;
  int quality = 98;
};

/// For CMYK and YCCK, a pixel's four samples are the stored inks.
Bytes jpeg_of(Image image, const JpegRecipe& recipe = {});

}  // namespace kiln::test
