#pragma once

#include <span>
#include <string>
#include <vector>

#include "spritekiln/image.h"

/// Transitions between terrains, described so that Tiled's and Godot's terrain brushes can paint with them.
namespace kiln::exports {

/// One terrain over another, as a picture of equal tiles with no gaps.
struct TerrainSet {
  std::string upper;
  std::string lower;  ///< Empty where the tiles are clear round the upper terrain.
  Rgba upper_color;   ///< For the editor's swatch.
  Rgba lower_color;
  std::string image;  ///< Relative to the file that describes it.
  Size tile;
  int columns = 1;
  bool has_sides = false;  ///< It is a blob set. Otherwise only corners count.
  /// For each tile, where the upper terrain is. Bit 0 is the top side, and the rest go clockwise.
  std::vector<int> places;
  int plain_lower = 0;  ///< The tile with none of it. A blob set also has an island, with none on its rim.
};

/// `places` for a corner tile, whose bits are 1 top left, 2 top right, 4 bottom left and 8 bottom right.
[[nodiscard]] int places_of_corners(int corners);

/// The text of a `.tsj` file with one Wang set.
[[nodiscard]] std::string tiled_terrain_set(const TerrainSet& set);

/// The text of a Godot 4 `TileSet`, in which terrains of one name are the same. The sets are of one kind and size.
[[nodiscard]] std::string godot_tile_set(std::span<const TerrainSet> sets);

}  // namespace kiln::exports
