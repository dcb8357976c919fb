#pragma once

#include <span>
#include <vector>

#include "transform/indexed.h"

/// What a pixel artist would treat apart when turning a sprite.
namespace kiln {

/// A lamp, a rivet or a round hatch. Sampling would give it another shape at each angle, so it is only moved.
struct Detail {
  Indices indices;
  Point at;
};

/// Takes the details out of `picture`, and leaves their ground in their place.
[[nodiscard]] std::vector<Detail> lift_details(Indices& picture, std::span<const Rgba> palette);

/// 1 on both sides of each edge that runs straight along a row or a column, and is no step of a slope or a curve.
[[nodiscard]] Grid<std::uint8_t> straight_parts(const Indices& picture);

}  // namespace kiln
