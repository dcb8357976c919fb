#pragma once

#include <span>

#include "shape/shapes.h"

/// How thick a shape is at each place, and where it is thinnest between two.
namespace kiln::cleaning {

using Depths = Grid<std::uint16_t>;

/// For each pixel that is not 0, three times its distance from one that is. Round the mask, all are.
[[nodiscard]] Depths depths_of(const Mask& mask);

/// A piece for each seed, each of which lies in the shape's box. They part at the narrowest places, and along the dark
/// outlines that `sheet` has there.
[[nodiscard]] std::vector<Shape> part_at_necks(const Shape& shape, std::span<const Point> seeds, ImageView sheet);

}  // namespace kiln::cleaning
