#pragma once

#include "spritekiln/portrait.h"

namespace kiln::faces {

/// What wounds need to know of a base. Places are in the base's pixels.
struct Anatomy {
  Rect body;
  Image sketch;             ///< The body's box at its true pixels, or reduced until it is quick to search.
  int pitch = 1;            ///< The side of the squares that enlarged pixel art is made of.
  bool painted = false;     ///< It has soft edges and shading, and so may its wounds.
  bool busy = false;        ///< It is so full of trim that a wound may have to cross some.
  int girth = 0;            ///< The side of a square as large as the body.
  std::vector<Rect> clear;  ///< Where no wound goes.
  int eye_level = 0;        ///< The row that people look at first.
};

/// `base` has at least one body pixel.
[[nodiscard]] Anatomy study(const Image& base, const std::optional<std::vector<Region>>& keep_clear);

/// Whether two colours could be one stuff in different light.
[[nodiscard]] bool same_material(Rgba a, Rgba b);

/// A box, which `from` counts, in the pixels of a picture of size `to` that shows `from`. It is rounded outwards.
[[nodiscard]] Rect carried_box(Rect box, Rect from, Size to);

}  // namespace kiln::faces
