#include "export/tiled_tileset.h"

#include <array>

#include "core/affine.h"

namespace kiln::tiled {
namespace {

/// In the order of `Property::value`'s types.
constexpr std::array<std::string_view, 4> type_names = {"bool", "int", "float", "string"};

JsonText describe_property(const Property& property) {
  return JsonText::object({{"name", property.name},
                           {"type", type_names[property.value.index()]},
                           {"value", std::visit([](const auto& value) { return JsonText(value); }, property.value)}});
}

JsonText describe_shapes(const Tile& tile) {
  int id = 0;
  const JsonText objects = JsonText::list(tile.shapes, [&](const auto& shape) {
    const auto& [name, place] = shape;
    const auto [x, y, w, h] = bounds_of(place);
    const bool is_box = is_upright_box(place);
    JsonText json = JsonText::object(
        {{"id", ++id}, {"name", name}, {"type", place.size() == 1 ? "point" : "hitbox"}, {"x", x}, {"y", y}});
    json.add("width", is_box ? tidy_place(w) : 0)
        .add("height", is_box ? tidy_place(h) : 0)
        .add("rotation", 0)
        .add("visible", true);
    if (place.size() == 1) return json.add("point", true);
    return is_box ? json : json.add("polygon", mapped(place, Affine::move(-x, -y)));
  });
  return JsonText::object({{"type", "objectgroup"},
                           {"name", ""},
                           {"draworder", "index"},
                           {"opacity", 1},
                           {"visible", true},
                           {"x", 0},
                           {"y", 0},
                           {"objects", objects}});
}

JsonText describe_tile(const Tile& tile) {
  JsonText json =
      JsonText::object({{"id", tile.id}, {"properties", JsonText::list(tile.properties, describe_property)}});
  const auto describe_step = [](Tile::Step step) {
    return JsonText::object({{"tileid", step.tile}, {"duration", step.duration_ms}});
  };
  if (!tile.animation.empty()) json.add("animation", JsonText::list(tile.animation, describe_step));
  if (!tile.shapes.empty()) json.add("objectgroup", describe_shapes(tile));
  return json;
}

}  // namespace

JsonText tileset_members(const Tileset& tileset) {
  const TileGrid& grid = tileset.grid;
  JsonText json = JsonText::object({{"name", tileset.name}, {"image", tileset.image}});
  json.add("imagewidth", grid.image_size().w).add("imageheight", grid.image_size().h);
  json.new_line("\n  ").add("tilewidth", grid.tile.w).add("tileheight", grid.tile.h).add("tilecount", grid.count);
  json.add("columns", grid.columns).add("margin", grid.extrude).add("spacing", 2 * grid.extrude);
  json.new_line("\n  ").add("objectalignment", tileset.object_alignment).add("tileoffset", tileset.offset);
  json.new_line("\n  ").add("properties", JsonText::list(tileset.properties, describe_property));
  return json.new_line("\n  ").add("tiles", JsonText::lines("\n    ", tileset.tiles, describe_tile));
}

std::string tileset_file(const Tileset& tileset) {
  JsonText json = JsonText::object();
  json.new_line("\n  ").add("type", "tileset").add("version", "1.8");
  return json.new_line("\n  ").add_members_of(tileset_members(tileset)).new_line("\n").text() + '\n';
}

}  // namespace kiln::tiled
