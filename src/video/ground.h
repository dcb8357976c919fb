#pragma once

#include <optional>

#include "shape/shapes.h"

namespace kiln::video {

/// How far each pixel is from a ground that is clear, plain or smoothly shaded. Nothing for a scene. It is only good
/// enough to follow the subject by: the matte cuts it out later.
[[nodiscard]] std::optional<cleaning::Mask> distance_from_ground(ImageView picture);

}  // namespace kiln::video
