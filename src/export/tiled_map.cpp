
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <functional>

#include "export/tiled_tileset.h"
#include "manifest/json_writer.h"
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

JsonText layer(int id, std::string_view type, std::string_view name) {
  return JsonText::object({{"id", id}, {"type", type}, {"name", name}, {"x", 0}, {"y", 0}});
}

JsonText ground_layer(const Map& map) {
  JsonText data = JsonText::list();
  std::vector<int> row(map.tiles.width());
  for (int y = 0; y < map.tiles.height(); ++y) {
    for (int x = 0; x < map.tiles.width(); ++x) row[x] = map.tiles.pixels()[y * row.size() + x] + 1;
    // Spaces would make the file half as large again.
    data.new_line("\n      ").push(JsonText::raw(fmt::to_string(fmt::join(row, ","))));
  }
  JsonText json = layer(1, "tilelayer", "ground").add("width", map.tiles.width()).add("height", map.tiles.height());
  return json.add("opacity", 1).add("visible", true).add("data", data.new_line("\n    "));
}

/// Hidden, since Tiled would draw its pins over the map.
JsonText object_layer(const Map& map) {
  int id = 0;
  const JsonText objects = JsonText::lines("\n      ", map.objects, [&](const MapObject& object) {
    JsonText json = JsonText::object({{"id", ++id}, {"type", object.type}, {"name", object.symbol}, {"point", true}});
    json.add("x", (object.cell.x + 0.5) * map.tile_size.w).add("y", (object.cell.y + 0.5) * map.tile_size.h);
    return json.add({{"width", 0}, {"height", 0}, {"rotation", 0}, {"visible", true}});
  });
  return layer(2, "objectgroup", "objects")
      .add({{"opacity", 1}, {"visible", false}, {"draworder", "topdown"}, {"objects", objects}});
}

}  // namespace

std::string write_tiled_map(const Map& map, std::string_view tileset_image) {
  JsonText json = JsonText::object();
  json.new_line("\n  ").add({{"type", "map"}, {"version", "1.8"}, {"orientation", "orthogonal"}});
  json.add("renderorder", "right-down").add("infinite", false);
  json.new_line("\n  ").add("width", map.tiles.width()).add("height", map.tiles.height());
  json.add("tilewidth", map.tile_size.w).add("tileheight", map.tile_size.h);
  json.add("nextlayerid", 3).add("nextobjectid", map.objects.size() + 1);
  const std::array layers = {ground_layer(map), object_layer(map)};
  json.new_line("\n  ").add("layers", JsonText::lines("\n    ", layers, std::identity()));
  const JsonText tileset =
      JsonText::object({{"firstgid", 1}}).add_members_of(tiled::tileset_members(tileset_of(map, tileset_image)));
  return json.new_line("\n  ").add("tilesets", JsonText::list().push(tileset)).new_line("\n").text() + '\n';
}

}  // namespace kiln
