#pragma once

#include <vector>

#include "spritekiln/image.h"

namespace kiln::png {

/// The PNG file of equal frames side by side. Each frame is freed once it is read, so a large strip is never in
/// memory twice.
[[nodiscard]] Bytes encode_strip(std::vector<Image> frames);

}  // namespace kiln::png
