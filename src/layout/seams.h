#pragma once

#include "shape/shapes.h"

namespace kiln::cleaning {

/// Cuts a shape into `count` pieces of about equal width, along the paths that cross least ink. Some may be empty.
[[nodiscard]] std::vector<Shape> cut_evenly(const Shape& shape, int count);

}  // namespace kiln::cleaning
