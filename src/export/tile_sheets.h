#pragma once

#include <map>
#include <string>
#include <vector>

#include "export/catalog.h"
#include "export/tile_numbers.h"
#include "export/tiled_tileset.h"

namespace kiln::exports {

/// What goes into one of Tiled's tilesets. Its pictures share a box.
struct TileSheet {
  struct Place {
    tiled::Tile tile;
    const Frame* picture = nullptr;
  };

  std::string name;
  std::string path;
  Size box;
  Position pivot;
  int count = 0;
  std::map<int, Place> places;  ///< By number. That of a tile which has gone is left out.
};

[[nodiscard]] inline Position center_of(Size box) { return {box.w / 2.0, box.h / 2.0}; }

/// Gives each frame and animation its tileset and its number, and adds the new ones to `numbers`.
[[nodiscard]] std::vector<TileSheet> sort_into_tile_sheets(const Catalog& catalog, tiled::TileNumbers& numbers);

}  // namespace kiln::exports
