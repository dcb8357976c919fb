#pragma once

#include <span>

#include "map/layout.h"
#include "spritekiln/result.h"

namespace kiln::mapping {

/// A terrain's frames end with this many corner tiles, if it has more than that. Each lies between the middles of four
/// cells. Tile n - 1 is for those whose bits make n: 1 top left, 2 top right, 4 bottom left and 8 bottom right.
inline constexpr int corner_tiles = 14;

/// Whether each terrain is on the map, or under one that is.
[[nodiscard]] std::vector<bool> terrains_shown(const Cells& cells, std::span<const TerrainRule> terrains);

/// Lays the terrains over each other, and keeps each distinct tile once. `art` has the frames of each terrain that is
/// shown, all of one size. One without corner tiles is cut with round corners.
[[nodiscard]] Result<Map> tile_map(Layout layout, std::span<const TerrainRule> terrains,
                                   std::span<const std::vector<Image>> art);

}  // namespace kiln::mapping
