// A terrain's `texture` becomes a sprite's entry, so that it is cached, watched and baked ahead like any other sheet.
#include <fmt/core.h>

#include "core/size_limits.h"
#include "manifest/fields.h"

namespace kiln {
namespace {

constexpr std::string_view side_names[] = {"upper", "lower"};

Size read_tile_grid(Json value) {
  const auto counts = value.items("[columns, rows]", 2, 2);
  if (counts.empty()) return {1, 1};
  return {counts[0].integer(1, limits::tiles_across), counts[1].integer(1, limits::tiles_across)};
}

std::string_view text_of(Json object, std::string_view member) {
  const std::optional<Json> value = object.find(member);
  return value && value->is_text() ? value->text() : "";
}

TextureEntry read_texture(Json object, std::span<const Json> terrains) {
  TextureEntry texture;
  // A map's tiles have one size, so it need only be said once.
  for (const Json other : terrains) {
    const std::optional<Json> size = other.find("size");
    if (size && !texture.size) texture.size = size->integer(limits::smallest_tile, limits::tile_side);
    if (text_of(other, "on") == text_of(object, "key") && text_of(other, "texture") == text_of(object, "texture"))
      texture.lower = true;
  }
  if (const auto size = object.find("size")) texture.size = size->integer(limits::smallest_tile, limits::tile_side);
  if (const auto count = object.find("variants")) texture.variants = count->integer(1, limits::tile_variants);
  if (const auto grid = object.find("grid")) texture.grid = read_tile_grid(*grid);
  if (const auto pick = object.find("pick")) texture.pick = pick->integer(0, limits::sprite_frames - 1);
  if (const auto swap = object.find("swap")) texture.swap = swap->boolean();
  if (const auto side = object.find("side")) texture.lower = side->choice(side_names) == 1;
  if (const auto even = object.find("evenLight")) texture.even_light = even->boolean();
  return texture;
}

}  // namespace

void add_texture_sprites(Json list, ManifestData& data) {
  const std::vector<Json> terrains = list.items("a list", 0, limits::manifest_sprites);
  const std::optional<Json> defaults = Json(list.document()).find("defaults");
  const Digest shared = list.digest().with(defaults ? defaults->digest() : Digest{});
  for (std::size_t at = 0; at < terrains.size() && !list.document().error; ++at) {
    const Json object = terrains[at];
    const std::optional<Json> file = object.find("texture");
    if (!file) {
      for (const std::string_view name : terrain_field_names().subspan(fields_of_any_terrain)) {
        if (const auto unused = object.find(name))
          unused->warn("this is for a texture", "remove it, or add \"texture\"");
      }
      continue;
    }
    const auto& rules = data.terrains.rules;
    const auto rule = std::ranges::find(rules, text_of(object, "key"), &mapping::TerrainRule::name);
    const std::string key = data.terrains.sprite_of(static_cast<int>(rule - rules.begin()));
    const auto has_key = [&](const SpriteEntry& entry) { return std::ranges::count(entry.keys, key) > 0; };
    const auto index = static_cast<std::size_t>(std::ranges::find_if(data.sprites, has_key) - data.sprites.begin());
    if (index == data.sprites.size()) {
      data.sprites.push_back({.keys = {key}});
      data.sprite_digests.emplace_back();
    }
    SpriteEntry& entry = data.sprites[index];
    if (entry.has_sheet()) {
      return file->refuse(fmt::format("the sprite {} has a picture already", in_quotes(key)), "keep one of the two");
    }
    entry.place = {fmt::format("terrains[{}]", at), object.line()};
    entry.files = {{.path = file->file_path(), .field = "texture"}};
    entry.teams = false;
    entry.texture = read_texture(object, terrains);
    entry.palette_file = data.defaults.palette_file;
    entry.hints.palette = data.defaults.hints.palette;
    entry.hints.colors = data.defaults.hints.colors;
    for (const std::string_view name : {"palette", "colors"}) {
      if (const auto value = object.find(name))
        std::ranges::find(sprite_fields(), name, &Field<SpriteEntry>::name)->read(*value, entry);
    }
    data.sprite_digests[index] = data.sprite_digests[index].with(shared);
  }
}

}  // namespace kiln
