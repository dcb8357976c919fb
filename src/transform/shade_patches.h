#pragma once

#include <span>
#include <vector>

#include "transform/magenta_shades.h"

namespace kiln {

/// Where a shade lies in the frames. A patch or a surface goes by the index of its commonest shade.
struct ShadePlace {
  /// An area of touching shades, with every other area that is made of the same ones. So a coat is one patch in all
  /// the frames, though a belt or an arm cuts it in two.
  int patch = 0;
  /// Those shades of a patch that fade into each other, with no edge between them.
  int surface = 0;
  /// It is the commonest of its patch, or fills a square of four pixels, which a blend along an edge never does.
  bool broad = false;
};

/// One for each shade.
[[nodiscard]] std::vector<ShadePlace> place_shades(std::span<const Image> frames, const MagentaShades& shades);

}  // namespace kiln
