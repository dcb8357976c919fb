#pragma once

#include <span>

#include "spritekiln/image.h"

namespace kiln::png {

/// An animated PNG that loops over `frames`, which are equal in size and together within the limits of an image.
/// `durations` has the milliseconds of each, up to 65,535. One frame gives an ordinary PNG.
[[nodiscard]] Bytes encode_animation(std::span<const Image> frames, std::span<const int> durations);

}  // namespace kiln::png
