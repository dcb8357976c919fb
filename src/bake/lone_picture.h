#pragma once

#include "spritekiln/image.h"

namespace kiln {

struct LonePicture {
  Image picture;
  bool cleaned = false;
};

/// A portrait or an icon as a generator may return it. An opaque one with a fake background is cleaned as one frame.
/// Any other keeps its pixels, because a face depends on every one of them.
[[nodiscard]] LonePicture without_backdrop(Image picture);

}  // namespace kiln
