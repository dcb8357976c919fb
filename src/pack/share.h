#pragma once

#include <span>
#include <vector>

#include "pack/tile.h"

namespace kiln {

/// For each tile, the index of the first that has the same size and pixels.
[[nodiscard]] std::vector<int> first_twins(std::span<const Tile> tiles);

}  // namespace kiln
