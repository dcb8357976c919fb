#pragma once

#include "tiles/tiles.h"

namespace kiln::tiles {

struct WangReading {
  std::vector<int> corners;    ///< Of each box. Each of 0 to 15 comes once.
  std::vector<Rect> doubtful;  ///< Tiles with a corner that looks like the other terrain.
};

/// Which of sixteen tiles, in any order, is which. Nothing unless their corners show two terrains in nearly every way.
/// What is clear is the lower terrain, or else the one whose plain tile comes first.
[[nodiscard]] std::optional<WangReading> read_wang(ImageView sheet, std::span<const Rect> boxes);

}  // namespace kiln::tiles
