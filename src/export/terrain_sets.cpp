#include "export/terrain_sets.h"

#include <fmt/core.h>

#include <array>
#include <set>

#include "export/tiled_tileset.h"
#include "manifest/json.h"
#include "spritekiln/random.h"

namespace kiln::exports {
namespace {

constexpr std::array<std::string_view, 8> godot_places = {
    "top_side",    "top_right_corner",   "right_side", "bottom_right_corner",
    "bottom_side", "bottom_left_corner", "left_side",  "top_left_corner"};

bool counts(const TerrainSet& set, int place) { return set.has_sides || place % 2 == 1; }

/// Tiled's colours count from 1, and 0 is none.
JsonText wang_tile(const TerrainSet& set, int tile) {
  const int lower = set.lower.empty() ? 0 : 2;
  std::vector<int> colors(godot_places.size());
  for (int place = 0; place < std::ssize(colors); ++place) {
    if (counts(set, place)) colors[place] = (set.places[tile] >> place & 1) != 0 ? 1 : lower;
  }
  return JsonText::object({{"tileid", tile}, {"wangid", colors}});
}

JsonText wang_color(const std::string& name, Rgba color, int tile) {
  color.a = 255;
  return JsonText::object({{"name", name}, {"color", to_hex(color)}, {"tile", tile}, {"probability", 1}});
}

/// Numbers a tile set's terrains as they come, and describes each.
class GodotTerrains {
 public:
  /// -1, which is no terrain, for an empty name.
  int number_of(const std::string& name, Rgba color) {
    if (name.empty()) return -1;
    const auto number = std::ranges::find(names_, name) - names_.begin();
    if (number == std::ssize(names_)) {
      names_.push_back(name);
      text_ += fmt::format(
          "terrain_set_0/terrain_{0}/name = {1}\nterrain_set_0/terrain_{0}/color = Color({2:.3f}, {3:.3f}, {4:.3f}, "
          "1)\n",
          number, json_string(name), color.r / 255.0, color.g / 255.0, color.b / 255.0);
    }
    return static_cast<int>(number);
  }
  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  std::vector<std::string> names_;
  std::string text_;
};

std::string godot_tiles(const TerrainSet& set, GodotTerrains& terrains) {
  const int lower = terrains.number_of(set.lower, set.lower_color);
  const int upper = terrains.number_of(set.upper, set.upper_color);
  std::string text;
  for (int tile = 0; tile < std::ssize(set.places); ++tile) {
    const int middle = tile == set.plain_lower ? lower : upper;
    if (middle < 0) continue;
    const std::string at = fmt::format("{}:{}/0", tile % set.columns, tile / set.columns);
    text += fmt::format("{0} = 0\n{0}/terrain_set = 0\n{0}/terrain = {1}\n", at, middle);
    for (int place = 0; place < std::ssize(godot_places); ++place) {
      const int terrain = (set.places[tile] >> place & 1) != 0 ? upper : lower;
      if (counts(set, place) && terrain >= 0)
        text += fmt::format("{}/terrains_peering_bit/{} = {}\n", at, godot_places[place], terrain);
    }
  }
  return text;
}

}  // namespace

int places_of_corners(int corners) { return (corners & 1) << 7 | (corners & 2) | (corners & 4) << 3 | (corners & 8); }

std::string tiled_terrain_set(const TerrainSet& set) {
  const int count = static_cast<int>(set.places.size());
  const int plain_upper = static_cast<int>(std::ranges::max_element(set.places) - set.places.begin());
  JsonText colors = JsonText::list({wang_color(set.upper, set.upper_color, plain_upper)});
  if (!set.lower.empty()) colors.push(wang_color(set.lower, set.lower_color, set.plain_lower));
  // To Tiled an island is just like the ground round it, so its brush would scatter them.
  std::vector<int> painted;
  for (int tile = 0; tile < count; ++tile) {
    if (set.places[tile] != 0 || (tile == set.plain_lower && !set.lower.empty())) painted.push_back(tile);
  }
  JsonText wang =
      JsonText::object({{"name", set.upper}, {"type", set.has_sides ? "mixed" : "corner"}, {"tile", plain_upper}});
  wang.new_line("\n    ").add("colors", colors);
  wang.new_line("\n    ").add("wangtiles",
                              JsonText::lines("\n      ", painted, [&](int tile) { return wang_tile(set, tile); }));

  const int whole_rows = (count + set.columns - 1) / set.columns * set.columns;
  JsonText json = JsonText::object();
  json.new_line("\n  ").add("type", "tileset").add("version", "1.8");
  json.new_line("\n  ").add_members_of(
      tiled::tileset_members({.name = set.upper, .image = set.image, .grid = {set.tile, whole_rows, set.columns}}));
  return json.new_line("\n  ").add("wangsets", JsonText::list().push(wang)).new_line("\n").text() + '\n';
}

std::string godot_tile_set(std::span<const TerrainSet> sets) {
  constexpr int source_ids = 1 << 15;  // a cell stores its source in 16 signed bits
  const Size tile = sets.front().tile;
  std::string textures;
  std::string atlases;
  std::string sources;
  GodotTerrains terrains;
  std::set<int> taken;
  for (const TerrainSet& set : sets) {
    // A painted cell stores this, so it goes by the name and not by the order.
    int id = static_cast<int>(hash_text(set.upper) % source_ids);
    while (!taken.insert(id).second) id = (id + 1) % source_ids;
    textures +=
        fmt::format("[ext_resource type=\"Texture2D\" path={} id=\"image_{}\"]\n\n", json_string(set.image), id);
    atlases += fmt::format(
        "[sub_resource type=\"TileSetAtlasSource\" id=\"atlas_{0}\"]\ntexture = ExtResource(\"image_{0}\")\n", id);
    atlases +=
        fmt::format("texture_region_size = Vector2i({}, {})\n{}\n", set.tile.w, set.tile.h, godot_tiles(set, terrains));
    sources += fmt::format("sources/{0} = SubResource(\"atlas_{0}\")\n", id);
  }
  return fmt::format(
      "[gd_resource type=\"TileSet\" load_steps={} format=3]\n\n{}{}[resource]\ntile_size = Vector2i({}, "
      "{})\nterrain_set_0/mode = {}\n{}{}",
      2 * sets.size() + 1, textures, atlases, tile.w, tile.h, sets.front().has_sides ? 0 : 1, terrains.text(), sources);
}

}  // namespace kiln::exports
