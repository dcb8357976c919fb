#include "export/tiled_tileset.h"

#include <fmt/core.h>

#include <array>

#include "export/write_each.h"
#include "manifest/json.h"

namespace kiln::tiled {
namespace {

/// In the order of `Property::value`'s types.
constexpr std::array<std::string_view, 4> type_names = {"bool", "int", "float", "string"};

std::string json_value(const std::string& text) { return json_string(text); }
std::string json_value(const auto& plain) { return fmt::format("{}", plain); }

void write_properties(std::string& out, const std::vector<Property>& properties) {
  out += "\"properties\": [";
  write_each(out, properties, "", [&](const Property& property) {
    out += fmt::format(R"({{"name": {}, "type": "{}", "value": {}}})", json_string(property.name),
                       type_names[property.value.index()],
                       std::visit([](const auto& value) { return json_value(value); }, property.value));
  });
  out += ']';
}

void write_tile(std::string& out, const Tile& tile) {
  out += fmt::format(R"({{"id": {}, )", tile.id);
  write_properties(out, tile.properties);
  if (!tile.animation.empty()) {
    out += R"(, "animation": [)";
    write_each(out, tile.animation, "", [&](Tile::Step step) {
      out += fmt::format(R"({{"tileid": {}, "duration": {}}})", step.tile, step.duration_ms);
    });
    out += ']';
  }
  out += '}';
}

}  // namespace

std::string tileset_members(const Tileset& tileset) {
  const TileGrid& grid = tileset.grid;
  std::string out =
      fmt::format(R"("name": {}, "image": {}, "imagewidth": {}, "imageheight": {},)", json_string(tileset.name),
                  json_string(tileset.image), grid.image_size().w, grid.image_size().h);
  out += "\n  ";
  out +=
      fmt::format(R"("tilewidth": {}, "tileheight": {}, "tilecount": {}, "columns": {}, "margin": {}, "spacing": {},)",
                  grid.tile.w, grid.tile.h, grid.count, grid.columns, grid.extrude, 2 * grid.extrude);
  out += "\n  ";
  out += fmt::format(R"("objectalignment": {}, "tileoffset": {{"x": {}, "y": {}}},)",
                     json_string(tileset.object_alignment), tileset.offset.x, tileset.offset.y);
  out += "\n  ";
  write_properties(out, tileset.properties);
  out += ",\n  \"tiles\": [";
  write_each(out, tileset.tiles, "\n    ", [&](const Tile& tile) { write_tile(out, tile); });
  return out + "\n  ]";
}

std::string tileset_file(const Tileset& tileset) {
  return "{\n  \"type\": \"tileset\", \"version\": \"1.8\",\n  " + tileset_members(tileset) + "\n}\n";
}

}  // namespace kiln::tiled
