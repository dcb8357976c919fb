#pragma once

#include "spritekiln/image.h"

namespace kiln {

/// Team markings are thin stripes, and must show: a third of a pixel is enough to claim it.
inline constexpr int team_claim = 3;

/// The exact area average, except that team paint is never blended with other colours, which would leave pink.
[[nodiscard]] Image area_average_apart(const Image& source, Size size);

}  // namespace kiln
