#pragma once

#include <span>
#include <vector>

#include "spritekiln/geometry.h"

namespace kiln {

struct Placement {
  int item = 0;  ///< An index into the sizes that were laid out.
  Point at;
};

struct PageLayout {
  Size size;  ///< Cropped to the placements.
  std::vector<Placement> placements;
};

/// Places rectangles `padding` apart on pages of at most `max_side` a side, in O(n log n). Each has at least one pixel
/// and fits a page.
[[nodiscard]] std::vector<PageLayout> lay_out(std::span<const Size> sizes, int padding, int max_side);

}  // namespace kiln
