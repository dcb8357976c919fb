#include <fmt/format.h>

#include "export/tiled_tileset.h"
#include "export/write_each.h"
#include "manifest/json.h"
#include "spritekiln/export.h"

namespace kiln {
namespace {

tiled::Tileset tileset_of(const Map& map, std::string_view image) {
  const int columns = map.tileset.width() / map.tile_size.w;
  // Phaser counts the tiles by the picture's size, the spare places in its last row too.
  const int count = columns * (map.tileset.height() / map.tile_size.h);
  tiled::Tileset tileset{.name = "terrain", .image = std::string(image), .grid = {map.tile_size, count, columns}};
  tileset.tiles.resize(std::ranges::max(map.tiles.pixels()) + 1);
  for (std::size_t cell = 0; cell < map.tiles.pixels().size(); ++cell) {
    const int id = map.tiles.pixels()[cell];
    const Terrain& terrain = map.terrains[map.cells.pixels()[cell]];
    if (!tileset.tiles[id].properties.empty()) continue;
    tileset.tiles[id] = {id, {{"terrain", terrain.name}, {"walkable", terrain.walkable}}};
  }
  return tileset;
}

void write_ground(std::string& out, const Map& map) {
  out += fmt::format(R"({{"id": 1, "type": "tilelayer", "name": "ground", "x": 0, "y": 0, "width": {}, "height": {}, )"
                     R"("opacity": 1, "visible": true, "data": [)",
                     map.tiles.width(), map.tiles.height());
  for (std::size_t cell = 0; cell < map.tiles.pixels().size(); ++cell) {
    if (cell > 0) out += ',';
    if (cell % map.tiles.width() == 0) out += "\n      ";
    out += std::to_string(map.tiles.pixels()[cell] + 1);
  }
  out += "\n    ]}";
}

/// Hidden, since Tiled would draw its pins over the map.
void write_objects(std::string& out, const Map& map) {
  out += R"({"id": 2, "type": "objectgroup", "name": "objects", "x": 0, "y": 0, "opacity": 1, "visible": false, )"
         R"("draworder": "topdown", "objects": [)";
  int id = 0;
  write_each(out, map.objects, "\n      ", [&](const MapObject& object) {
    out += fmt::format(R"({{"id": {}, "type": {}, "name": {}, "point": true, "x": {}, "y": {}, )"
                       R"("width": 0, "height": 0, "rotation": 0, "visible": true}})",
                       ++id, json_string(object.type), json_string(object.symbol),
                       (object.cell.x + 0.5) * map.tile_size.w, (object.cell.y + 0.5) * map.tile_size.h);
  });
  out += "\n    ]}";
}

}  // namespace

std::string write_tiled_map(const Map& map, std::string_view tileset_image) {
  std::string out = fmt::format(
      "{{\n"
      R"(  "type": "map", "version": "1.8", "orientation": "orthogonal", "renderorder": "right-down", "infinite": false,)"
      "\n"
      R"(  "width": {}, "height": {}, "tilewidth": {}, "tileheight": {}, "nextlayerid": 3, "nextobjectid": {},)"
      "\n  \"layers\": [\n    ",
      map.tiles.width(), map.tiles.height(), map.tile_size.w, map.tile_size.h, map.objects.size() + 1);
  write_ground(out, map);
  out += ",\n    ";
  write_objects(out, map);
  return out + "\n  ],\n  \"tilesets\": [{\"firstgid\": 1, " + tiled::tileset_members(tileset_of(map, tileset_image)) +
         "}]\n}\n";
}

}  // namespace kiln
