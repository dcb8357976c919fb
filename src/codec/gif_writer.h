#pragma once

#include <span>

#include "spritekiln/image.h"

namespace kiln::codec {

/// A GIF that loops over `frames`, which are equal in size and within the limits of an image.
/// It is a preview: past 255 colours the nearest ones merge, and soft alpha becomes a fixed stipple.
[[nodiscard]] Bytes encode_gif(std::span<const Image> frames, double frames_per_second);
/// Likewise, with milliseconds for each frame.
[[nodiscard]] Bytes encode_gif(std::span<const Image> frames, std::span<const double> durations);

}  // namespace kiln::codec
