#pragma once

#include <array>
#include <span>

#include "spritekiln/image.h"

/// How alike two drawings are.
namespace kiln::cleaning {

struct Match {
  Point offset;      ///< Of the second image's corner from the first's.
  double share = 0;  ///< Of the pixels in either that agree, from 0 to 1.
};

/// The shift at which two drawings agree best.
[[nodiscard]] Match best_match(const Image& fixed, const Image& moving);

/// The share of the solid pixels in each of 64 boxes of colour. Many pixels are sampled.
using ColorShares = std::array<double, 64>;
[[nodiscard]] ColorShares color_shares(std::span<const Rgba> pixels);
[[nodiscard]] double color_likeness(const ColorShares& a, const ColorShares& b);

/// How alike two drawings' colours are, wherever they lie: from 0 to 1.
[[nodiscard]] double color_likeness(const Image& a, const Image& b);

/// The same with far finer shades. Poses of one figure have the same paints, where a family of objects only has like
/// ones.
[[nodiscard]] double paint_likeness(const Image& a, const Image& b);

/// Large paintings are compared through small copies. This is the factor that brings `size` to about `length`.
[[nodiscard]] int proxy_factor(Size size, int length);
/// Each `factor` by `factor` block's mean, from a few of its pixels.
[[nodiscard]] Image proxy_of(const Image& image, int factor);

}  // namespace kiln::cleaning
