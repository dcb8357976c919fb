#pragma once

#include <cmath>
#include <numbers>

#include "core/pixel.h"
#include "spritekiln/image.h"

/// Measures of where a cell's light comes from and where its shadow falls, in degrees clockwise from up.
namespace kiln::test {

/// Sums pixels' places by any weight.
struct Centroid {
  double weight = 0;
  Position sum;

  void add(int x, int y, double amount) {
    weight += amount;
    sum = {sum.x + x * amount, sum.y + y * amount};
  }
  [[nodiscard]] Position place() const { return {sum.x / weight, sum.y / weight}; }
};

inline double degrees_of(Position way) { return std::atan2(way.x, -way.y) * 180 / std::numbers::pi; }

inline double degrees_apart(double a, double b) { return std::abs(std::remainder(a - b, 360)); }

/// A cell less the opposite one, turned half round, has only the light left in it. This is the way from what the light
/// darkened to what it brightened. It is no number where the light turns with the sprite.
inline double light_direction(const Image& cell, const Image& opposite) {
  const auto gain = [&](int x, int y) {
    const Rgba own = cell.at(x, y);
    const Rgba other = opposite.at(cell.width() - 1 - x, cell.height() - 1 - y);
    return own.a == 255 && other.a == 255 ? luma(own) - luma(other) : 0;
  };
  Centroid lit;
  Centroid shaded;
  for (int y = 0; y < cell.height(); ++y) {
    for (int x = 0; x < cell.width(); ++x) (gain(x, y) > 0 ? lit : shaded).add(x, y, gain(x, y) != 0 ? 1 : 0);
  }
  return degrees_of({lit.place().x - shaded.place().x, lit.place().y - shaded.place().y});
}

/// The step from the solid `body` that lays it over most of what is dark in `shadow`, or under the body itself.
inline Point shadow_step(const Image& body, const Image& shadow, int reach) {
  Point best;
  int most = -1;
  for (int dy = -reach; dy <= reach; ++dy) {
    for (int dx = -reach; dx <= reach; ++dx) {
      int fits = 0;
      for (int y = std::max(0, -dy); y < body.height() - std::max(0, dy); ++y) {
        for (int x = std::max(0, -dx); x < body.width() - std::max(0, dx); ++x) {
          const int alpha = shadow.at(x + dx, y + dy).a;
          fits += body.at(x, y).a != 255 || alpha == 255 ? 0 : alpha == 0 ? -1 : 1;
        }
      }
      if (fits > most) best = {dx, dy};
      most = std::max(most, fits);
    }
  }
  return best;
}

}  // namespace kiln::test
