#pragma once

#include <cmath>
#include "shape/shapes.h"

namespace kiln::audit {

/// Fainter pixels are shadow, glow or smoke, and not the body.
inline constexpr int solid_alpha = 128;

[[nodiscard]] inline bool is_solid(Rgba color) { return color.a >= solid_alpha; }

/// Where a picture's weight lies, whatever its colours.
struct Stance {
  double mass = 0;  ///< In opaque pixels.
  Position middle;
  Position spread;  ///< The standard deviation across and down. A block's is 0.29 of its side.

  /// About the length of the body's longer side.
  [[nodiscard]] double size() const { return 3.5 * std::max(spread.x, spread.y); }
};

[[nodiscard]] Stance stance_of(const Image& picture);

/// How many times as large the whole body is in `after`, or 1 unless that is a tenth or more either way. A limb or a
/// squash changes one side, and a frame that was painted at another scale changes both.
[[nodiscard]] double sudden_growth(const Stance& before, const Stance& after);

/// The solid pieces, largest first.
[[nodiscard]] std::vector<cleaning::Shape> pieces_of(const Image& picture, cleaning::Touch touch);

/// Clear outside the picture.
[[nodiscard]] inline Rgba pixel_at(const Image& picture, int x, int y) {
  return picture.bounds().contains(x, y) ? picture.at(x, y) : Rgba{};
}

/// From 0 to 1: how much of what either shows is different, once `b` is moved back by `shift`.
[[nodiscard]] double mismatch(const Image& a, const Image& b, Point shift = {});

struct Overlay {
  Point shift;
  double mismatch = 1;
};

/// How far `b` lies from where it would cover `a` best.
[[nodiscard]] Overlay best_overlay(const Image& a, const Image& b);

[[nodiscard]] inline int percent(double share) { return static_cast<int>(std::lround(100 * share)); }

}  // namespace kiln::audit
