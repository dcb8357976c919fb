#include "commands/terrain_files.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "core/file_name.h"
#include "export/cells.h"
#include "export/writers.h"
#include "map/tiling.h"
#include "spritekiln/codec.h"
#include "tiles/tiles.h"
#include "transform/resample.h"

namespace kiln::commands {
namespace {

bool asks_for(std::span<const std::string> formats, std::string_view format) {
  return std::ranges::count(formats, format) > 0;
}

Image tile_of(const Atlas& atlas, const Sprite& sprite, int frame) {
  return exports::whole_frame(atlas, sprite, sprite.cell(0, 0, frame));
}

/// A terrain's plain tile as it lies under corner tiles, which are half a tile away.
Image between_cells(const Atlas& atlas, const Sprite& sprite) {
  return tiles::rolled(tile_of(atlas, sprite, 0), {sprite.size.w / 2, sprite.size.h / 2});
}

Transitions terrain_transitions(const Terrains& terrains, int terrain, const SpriteEntry& entry, const Atlas& atlas) {
  const Sprite& sprite = *atlas.find(entry.keys.front());
  const std::optional<int> on = terrains.rules[terrain].on;
  const Sprite* const lower = on ? atlas.find(terrains.sprite_of(*on)) : nullptr;
  const bool shows =
      lower != nullptr && lower->size == sprite.size && !content_bounds(tile_of(atlas, *lower, 0)).empty();
  const Image under = shows ? between_cells(atlas, *lower) : Image(sprite.size);
  const int variants = sprite.frames - mapping::corner_tiles;
  std::vector<Image> all = {under};
  for (int frame = variants; frame < sprite.frames; ++frame)
    all.push_back(tiles::laid_over(tile_of(atlas, sprite, frame), under));
  // The sprite's own variants join at a cell's rim, and these must join at a corner tile's.
  const Image plain = between_cells(atlas, sprite);
  const bool crisp =
      !entry.palette_file.empty() || !entry.hints.palette.empty() || entry.hints.colors || tiles::has_few_colors(plain);
  for (const Image& variant : tiles::variants_of(plain, variants, crisp))
    all.push_back(tiles::laid_over(variant, under));
  return transitions_of(std::move(all), false, terrains.rules[terrain].name, shows ? terrains.rules[*on].name : "");
}

}  // namespace

Transitions transitions_of(std::vector<Image> tiles, bool blob, std::string upper, std::string lower) {
  exports::TerrainSet set{.upper = std::move(upper),
                          .lower = std::move(lower),
                          .tile = tiles.front().size(),
                          .columns = blob ? 8 : 4,
                          .has_sides = blob};
  if (blob) {
    set.places = tiles::blob_neighbours();
    set.plain_lower = static_cast<int>(set.places.size());
    set.places.push_back(0);
  } else {
    for (int tile = 0; tile < std::ssize(tiles); ++tile)
      set.places.push_back(exports::places_of_corners(std::min(tile, tiles::all_corners)));
  }
  set.upper_color = area_average(tiles[blob ? set.plain_lower - 1 : tiles::all_corners], {1, 1}).at(0, 0);
  set.lower_color = area_average(tiles[set.plain_lower], {1, 1}).at(0, 0);
  return {std::move(tiles), std::move(set)};
}

bool exports_terrains(const ManifestData& manifest, std::span<const std::string> formats) {
  return (asks_for(formats, "tiled") || asks_for(formats, "godot")) &&
         std::ranges::any_of(manifest.sprites, [](const SpriteEntry& entry) { return entry.texture.has_value(); });
}

std::vector<ExportFile> terrain_files(const ManifestData& manifest, const Atlas& atlas,
                                      std::span<const std::string> formats) {
  std::vector<ExportFile> files;
  if (!exports_terrains(manifest, formats)) return files;
  std::map<int, std::vector<exports::TerrainSet>> by_size;
  for (int terrain = 0; terrain < std::ssize(manifest.terrains.rules); ++terrain) {
    const SpriteEntry* const entry = manifest.texture_of(terrain);
    const Sprite* const sprite = entry != nullptr ? atlas.find(entry->keys.front()) : nullptr;
    // A program may be standing in for it.
    if (sprite == nullptr || sprite->source != Source::sheet || sprite->size.w != sprite->size.h) continue;
    Transitions made = terrain_transitions(manifest.terrains, terrain, *entry, atlas);
    const std::string stem = file_name_for(made.set.upper, "");
    made.set.image = stem + ".png";
    files.push_back({"terrains/" + made.set.image, encode_png(tiles::sheet_of(made.tiles, made.set.columns))});
    if (asks_for(formats, "tiled"))
      files.push_back(exports::text_file("terrains/" + stem + ".tsj", exports::tiled_terrain_set(made.set)));
    by_size[made.set.tile.w].push_back(std::move(made.set));
  }
  if (!asks_for(formats, "godot")) return files;
  for (const auto& [size, sets] : by_size)
    files.push_back(exports::text_file(fmt::format("terrains/tileset-{}.tres", size), exports::godot_tile_set(sets)));
  return files;
}

}  // namespace kiln::commands
