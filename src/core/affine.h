#pragma once

#include <cmath>

#include "core/maths.h"
#include "spritekiln/marks.h"

namespace kiln {

/// A move, scaling, flip or turn of the plane, or several in a row.
struct Affine {
  Position across{1, 0};  ///< What a step to the right becomes.
  Position down{0, 1};
  Position origin;

  [[nodiscard]] Position operator()(Position at) const {
    return {origin.x + at.x * across.x + at.y * down.x, origin.y + at.x * across.y + at.y * down.y};
  }
  /// This, and then `next`.
  [[nodiscard]] Affine then(const Affine& next) const {
    const Affine linear{next.across, next.down};
    return {linear(across), linear(down), next(origin)};
  }
  [[nodiscard]] double determinant() const { return across.x * down.y - across.y * down.x; }
  /// Undoes this, which flattens nothing.
  [[nodiscard]] Affine inverse() const {
    const double area = determinant();
    return move(-origin.x, -origin.y).then({{down.y / area, -across.y / area}, {-down.x / area, across.x / area}});
  }

  [[nodiscard]] static Affine move(double x, double y) { return {.origin = {x, y}}; }
  [[nodiscard]] static Affine scale(double x, double y) { return {{x, 0}, {0, y}}; }
  /// Takes one rectangle, which is not empty, onto another.
  [[nodiscard]] static Affine between(Rect from, Rect to) {
    return move(-from.x, -from.y).then(scale(1.0 * to.w / from.w, 1.0 * to.h / from.h)).then(move(to.x, to.y));
  }
  /// Exchanges left and right between 0 and `width`.
  [[nodiscard]] static Affine flip(double width) { return {{-1, 0}, {0, 1}, {width, 0}}; }
  /// Turns clockwise about `from`, and takes that to `to`.
  [[nodiscard]] static Affine turn(double degrees, Position from, Position to) {
    const double sine = maths::sin_degrees(degrees);
    const double cosine = maths::cos_degrees(degrees);
    return move(-from.x, -from.y).then({{cosine, sine}, {-sine, cosine}, to});
  }
};

/// To hundredths of a pixel, which is how places are baked and written. Adding 0 takes the sign off a zero.
[[nodiscard]] inline double tidy_place(double value) { return std::floor(value * 100 + 0.5) / 100 + 0.0; }

/// Tidied, and running clockwise from the corner that is highest and then furthest left.
[[nodiscard]] Corners mapped(const Corners& corners, const Affine& map);

}  // namespace kiln
