#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "spritekiln/image.h"

namespace kiln {

struct Terrain {
  std::string name;
  bool walkable = true;
  bool operator==(const Terrain&) const = default;
};

/// Something that a game places on a map, such as a `spawn` or a `deposit`.
struct MapObject {
  std::string type;
  std::string symbol;  ///< What stood for it in the grid. A generated map gives its player's number, from 1.
  Point cell;
  bool operator==(const MapObject&) const = default;
};

/// A map with its transitions already tiled: draw `tileset` at `tile_rect(tiles.at(x, y))` for each cell.
struct Map {
  std::string key;
  std::vector<Terrain> terrains;
  Grid<std::uint8_t> cells;        ///< Each is an index into `terrains`.
  std::vector<MapObject> objects;  ///< By type, then symbol, then reading order.
  Size tile_size;
  Image tileset;    ///< Tiles in rows, with no gaps.
  Grid<int> tiles;  ///< Each cell's tile, counted from 0 in reading order.

  [[nodiscard]] Rect tile_rect(int tile) const {
    const int columns = tileset.width() / tile_size.w;
    return {tile % columns * tile_size.w, tile / columns * tile_size.h, tile_size.w, tile_size.h};
  }
  bool operator==(const Map&) const = default;
};

/// The whole map as one picture.
[[nodiscard]] Image draw_map(const Map& map);

}  // namespace kiln
