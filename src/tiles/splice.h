#pragma once

#include <vector>

#include "spritekiln/image.h"

/// Joins two pictures along the path where they differ least (Efros and Freeman, "Image Quilting", 2001), and spreads
/// what is left of the step as a change of tone (Pérez, Gangnet and Blake, "Poisson Image Editing", 2003). No pixel is
/// a mix of the two, so nothing is blurred.
namespace kiln::tiles {

struct SeamPath {
  std::vector<int> columns;  ///< For each row, the first pixel to the right of it.
  std::int64_t cost = 0;
};

/// From top to bottom, within the columns `first` to `last`. It ends beside where it began. `first` is at least 1.
[[nodiscard]] SeamPath cheapest_path(ImageView one, ImageView other, int first, int last);

enum class Toning : std::uint8_t { none, both_sides, patch_only };

/// `base`, with `patch` wherever `chosen` is set. All three have one size.
[[nodiscard]] Image splice(const Image& base, const Image& patch, const Grid<std::uint8_t>& chosen, Toning toning);

}  // namespace kiln::tiles
