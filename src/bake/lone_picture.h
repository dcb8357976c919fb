#pragma once

#include <optional>

#include "spritekiln/image.h"
#include "spritekiln/result.h"

namespace kiln {

struct LonePicture {
  Image picture;
  bool cleaned = false;
  std::optional<Diagnostic> doubt;  ///< Where it was kept, and may have a fake background even so.
};

/// A portrait or an icon as a generator may return it. An opaque one with a fake background is cleaned as one frame.
/// Any other keeps its pixels, because a face depends on every one of them. `finished` overrules both.
[[nodiscard]] LonePicture without_backdrop(Image picture, std::optional<bool> finished);

}  // namespace kiln
