#pragma once

#include <functional>

#include "shape/measures.h"
#include "shape/shapes.h"

/// What the sheet would show if the art were not there. training/features.py does much the same for the network's
/// lessons.
namespace kiln::cleaning {

/// At any one place, the backdrop is some mixture of two colours.
struct Shades {
  Rgba dark;
  Rgba light;

  [[nodiscard]] Rgba nearest_to(Rgba color) const {
    return dark == light ? dark : mix(dark, light, share_of(color, dark, light));
  }
};

/// The colours a fifth of the way in from the darkest and the lightest. `samples` is not empty.
[[nodiscard]] Shades two_shades(std::span<const Rgba> samples);

/// A saturated colour spills into edges, and is seldom in the art.
[[nodiscard]] inline bool is_key_color(Rgba color) { return chroma_of(color) >= 120; }

/// The backdrop's shades, tile by tile.
struct ShadeField {
  int tile = 1;
  Grid<Shades> tiles;
  int tolerance = 0;  ///< The distance from them that noise alone reaches.

  [[nodiscard]] const Shades& at(int x, int y) const { return tiles.at(x / tile, y / tile); }
  /// Each pixel's distance from the nearest mixture of its shades.
  [[nodiscard]] Mask distances(ImageView image) const;
};

/// 1 on the wide areas that change only gently and reach the edge, or that have the colour of one that does.
[[nodiscard]] Mask smooth_ground(const Image& small);

/// The same shades everywhere.
[[nodiscard]] ShadeField even_field(ImageView image, Shades shades);

/// Each tile's shades from the clear pixels in it and round it, or else carried on from those that have some. Empty
/// where nothing is clear.
[[nodiscard]] std::optional<ShadeField> local_field(ImageView image, int tile,
                                                    const std::function<bool(int x, int y)>& is_clear);

}  // namespace kiln::cleaning
