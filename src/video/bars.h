#pragma once

#include "spritekiln/image.h"

namespace kiln::video {

/// The part of a frame that lies between its bars, or all of it where it has none.
[[nodiscard]] Rect find_picture(ImageView frame);

}  // namespace kiln::video
