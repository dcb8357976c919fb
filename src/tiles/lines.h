#pragma once

#include <cstdlib>
#include <vector>

#include "spritekiln/image.h"

/// What the module's files share. Each works on columns, and has the image transposed for its rows.
namespace kiln::tiles {

[[nodiscard]] inline int difference(Rgba a, Rgba b) {
  return std::abs(a.r - b.r) + std::abs(a.g - b.g) + std::abs(a.b - b.b);
}

[[nodiscard]] inline int wrapped(int at, int length) { return (at % length + length) % length; }

[[nodiscard]] inline bool is_about_square(Size size) {
  return 4 * std::min(size.w, size.h) >= 3 * std::max(size.w, size.h);
}

[[nodiscard]] Image transposed(ImageView image);

/// The side of the blocks that a square tile is made of, where it is enlarged pixel art; or else 1.
[[nodiscard]] int zoom_of(const Image& tile);

/// A tile as a square of `size`, by its nearest pixels.
[[nodiscard]] Image rezoomed(const Image& tile, int size);

/// The mean difference between two columns.
[[nodiscard]] double column_step(ImageView image, int left, int right);

/// Each channel's median.
[[nodiscard]] Rgba median_color(std::span<const Rgba> colors);

/// The share of `colors` that are within `slack` of `color` in every channel.
[[nodiscard]] double share_near(std::span<const Rgba> colors, Rgba color, int slack);

/// Which colours an image has plenty of, give or take a little.
class CommonColors {
 public:
  explicit CommonColors(ImageView image);
  [[nodiscard]] bool has(Rgba color) const;

 private:
  std::vector<int> counts_;
  std::int64_t plenty_;
};

}  // namespace kiln::tiles
