#pragma once

#include <cstdint>

#include "spritekiln/canvas.h"

/// The shape that a silhouette implies, for lighting it from any side.
namespace kiln {

/// A facet's `depth` counts this many to a pixel.
inline constexpr int depth_steps = 5;
/// The length of a facet's normal.
inline constexpr int normal_length = 100;

/// At each pixel, the way out of the figure: the slope of `cover` once it is blurred by `radius`. It is about 1 long on
/// a straight edge, and falls to 0 further in.
[[nodiscard]] Grid<Position> outward_slopes(const Grid<std::uint8_t>& cover, int radius);

/// Sets the depth and the normal of each pixel that `cover` has. A pixel on the edge has depth 0.
[[nodiscard]] Grid<Facet> facets_of(const Grid<std::uint8_t>& cover, int width);

/// The ink that shows `depth` pixels in from the edge, where `sun` is 1 long. A wide band thins as the edge turns away
/// from the sun, which makes a crescent of a disc.
[[nodiscard]] inline Ink ink_under(const Facet& facet, double depth, Position sun) {
  constexpr double least_facing = 0.4;
  const double reach = facet.width * (facet.out_x * sun.x + facet.out_y * sun.y) / normal_length;
  return reach > depth + least_facing ? facet.light : -reach > depth + least_facing ? facet.dark : facet.plain;
}

/// One of the eight ways, 1 long.
[[nodiscard]] inline Position unit_of(Point way) {
  const double length = way.x != 0 && way.y != 0 ? 0.7071067811865476 : 1;
  return {way.x * length, way.y * length};
}

}  // namespace kiln
