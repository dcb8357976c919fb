// Each terrain that has a texture, as the map tiler lays it.
#include "bake/art_limits.h"
#include "bake/world.h"
#include "core/fail.h"
#include "map/tiling.h"
#include "studio/routes.h"

namespace kiln::studio {
namespace {

constexpr int repeats = 4;

/// It has each of the 16 kinds of corner.
constexpr std::array<std::string_view, 6> terrain_patch = {"........", "..#####.", "..#####.",
                                                           ".#.###..", "..#####.", "........"};

mapping::Cells patch_cells(int terrain, int lower) {
  mapping::Cells cells(static_cast<int>(terrain_patch.front().size()), static_cast<int>(terrain_patch.size()));
  for (int y = 0; y < cells.height(); ++y) {
    for (int x = 0; x < cells.width(); ++x)
      cells.at(x, y) = static_cast<std::uint8_t>(terrain_patch[y][x] == '#' ? terrain : lower);
  }
  return cells;
}

/// The terrain alone, with the clear round its edge left clear.
Result<Map> over_nothing(const Art& art) {
  const std::vector<mapping::TerrainRule> rules = {{"none"}, {art.key, true, 0}};
  const std::vector<std::vector<Image>> frames = {{Image(frame_size(art))}, frame_images(art)};
  return mapping::tile_map({patch_cells(1, 0)}, rules, frames);
}

}  // namespace

Result<Reply> list_terrains(const Visit& visit) {
  const ManifestData& manifest = visit.snapshot.manifest();
  const std::vector<mapping::TerrainRule>& rules = manifest.terrains.rules;
  JsonText list = JsonText::list();
  for (int terrain = 0; terrain < std::ssize(rules); ++terrain) {
    const SpriteEntry* const entry = manifest.texture_of(terrain);
    if (entry == nullptr) continue;
    const std::optional<int> on = rules[terrain].on;
    list.push(JsonText::object({{"key", rules[terrain].name},
                                {"file", entry->files.front().path},
                                {"on", on ? rules[*on].name : ""},
                                {"tile", visit.snapshot.atlas().find(entry->keys.front())->size}}));
  }
  return list;
}

Result<Reply> terrain_picture(const Visit& visit) {
  const Snapshot& snapshot = visit.snapshot;
  const Terrains& terrains = snapshot.manifest().terrains;
  const auto rule = std::ranges::find(terrains.rules, visit.request.text("key"), &mapping::TerrainRule::name);
  const int terrain = static_cast<int>(rule - terrains.rules.begin());
  if (rule == terrains.rules.end() || snapshot.manifest().texture_of(terrain) == nullptr)
    return fail_unknown("terrain", visit.request.text("key"));
  const auto laid = [&](mapping::Cells cells) {
    return tile_map({.key = rule->name, .layout = {std::move(cells)}, .terrains = terrains}, snapshot.inspection.arts);
  };
  const bool is_patch = visit.request.text("view") == "patch";
  Result<Map> map = is_patch ? laid(patch_cells(terrain, rule->on.value_or(terrain)))
                             : laid({repeats, repeats, static_cast<std::uint8_t>(terrain)});
  // What it lies on may have no tiles of its size.
  if (!map || (is_patch && !rule->on))
    map = over_nothing(snapshot.inspection.arts[*snapshot.index_of(terrains.sprite_of(terrain))]);
  return map.map([](const Map& each) { return png_reply(draw_map(each)); });
}

}  // namespace kiln::studio
