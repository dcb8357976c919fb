#pragma once

#include <span>

#include "clean/measures.h"
#include "clean/shapes.h"

namespace kiln::cleaning {

/// The median of each pixel across equal frames. A pixel that most frames leave clear is clear.
[[nodiscard]] Image median_frame(std::span<const Image> frames);

/// Where a pixel is clear in some frames and the background's colour in all the others, it is the same thing judged
/// two ways, so the frames vote on it.
void settle_holes(std::span<Image> frames, const Palette& background);

/// Takes out each frame's own drift in brightness and tint, measured where it agrees with the others.
void level_shades(std::span<Image> frames, const Image& median);

/// 1 where the frames differ because something moves, and not because each is a fresh painting.
[[nodiscard]] Mask find_motion(std::span<const Image> frames, const Image& median);

/// 1 inside the region. A pixel belongs to it when its centre does.
[[nodiscard]] Mask region_mask(Size size, Region region);

/// Sets every frame to `median` wherever `motion` is 0.
void freeze(std::span<Image> frames, const Image& median, const Mask& motion);

/// Within the motion, sets the pixels that are only a shade off `median` to it, so that they do not shimmer.
void calm(std::span<Image> frames, const Image& median);

}  // namespace kiln::cleaning
