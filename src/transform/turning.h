#pragma once

#include "spritekiln/image.h"

namespace kiln {

/// Exchanges left and right.
void flip(Image& picture);

/// `picture` turned clockwise about its middle, in a box that has the same middle to within half a pixel. Quarter turns
/// are exact, and others add no colour.
[[nodiscard]] Image turned(const Image& picture, double degrees);

}  // namespace kiln
