#pragma once

#include "spritekiln/image.h"

namespace kiln::video {

/// The place in a frame of the place `p` in a pose is `p` × `scale` + `shift`.
struct Warp {
  double scale = 1;
  Position shift;
};

/// The part `area` of the pose that the frame shows. Beyond its edge, a frame goes on as it ends. The scale is near 1.
[[nodiscard]] Image warped(ImageView frame, Warp warp, Rect area);

}  // namespace kiln::video
