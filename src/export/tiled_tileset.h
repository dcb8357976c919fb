#pragma once

#include <string>
#include <variant>
#include <vector>

#include "manifest/json_writer.h"
#include "spritekiln/marks.h"

/// A tileset in Tiled's JSON, whatever its tiles show.
namespace kiln::tiled {

struct Property {
  std::string name;
  std::variant<bool, int, double, std::string> value;
};

struct Tile {
  struct Step {
    int tile = 0;
    int duration_ms = 0;
  };

  int id = 0;
  std::vector<Property> properties;
  std::vector<Step> animation;
  std::vector<std::pair<std::string, Corners>> shapes;  ///< For Tiled's collision editor.
};

/// Equal tiles, row by row.
struct TileGrid {
  Size tile;
  int count = 0;
  int columns = 1;
  int extrude = 0;  ///< The width of the ring that each tile has round it.

  [[nodiscard]] Size pitch() const { return {tile.w + 2 * extrude, tile.h + 2 * extrude}; }
  [[nodiscard]] int rows() const { return (count + columns - 1) / columns; }
  [[nodiscard]] Size image_size() const { return {columns * pitch().w, rows() * pitch().h}; }
  /// The top left corner of a tile, inside its ring.
  [[nodiscard]] Point corner(int id) const {
    return {id % columns * pitch().w + extrude, id / columns * pitch().h + extrude};
  }
};

struct Tileset {
  std::string name;
  std::string image;  ///< Relative to the file that holds the tileset.
  TileGrid grid;
  Point offset;                                  ///< Moves each tile as it is drawn.
  std::string object_alignment = "unspecified";  ///< The part of a tile that lies on an object's position.
  std::vector<Property> properties;
  std::vector<Tile> tiles;  ///< Only those with something to say, by id.
};

/// The members that a map embeds beside its `firstgid`.
[[nodiscard]] JsonText tileset_members(const Tileset& tileset);

/// The text of a `.tsj` file.
[[nodiscard]] std::string tileset_file(const Tileset& tileset);

}  // namespace kiln::tiled
