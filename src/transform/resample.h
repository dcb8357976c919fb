#pragma once

#include "spritekiln/image.h"

namespace kiln {

/// `source` stretched to `size`, up or down. Each pixel is the exact mean of the area that it covers, with colour
/// weighted by alpha and rounded once, halves upwards. A pixel whose alpha rounds to 0 is all zero.
/// Neither size is empty or past the image limits.
[[nodiscard]] Image area_average(ImageView source, Size size);

}  // namespace kiln
