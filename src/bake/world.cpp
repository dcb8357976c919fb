#include "bake/world.h"

#include <fmt/core.h>

#include "bake/art_limits.h"
#include "bake/jobs.h"
#include "codec/bytes.h"
#include "core/fail.h"
#include "core/size_limits.h"
#include "manifest/json.h"
#include "map/tiling.h"
#include "script/lua_program.h"

namespace kiln {
namespace {

constexpr int largest_built_in_tile = 256;

template <class Entry>
tl::unexpected<Diagnostic> fail_for(const std::string& manifest_file, const Entry& entry, std::string_view kind,
                                    Diagnostic fault) {
  fault.cause += fmt::format(" ({} {})", kind, in_quotes(entry.key));
  fault.field = entry.place.field;
  if (fault.file.empty()) {
    fault.file = manifest_file;
    fault.line = entry.place.line;
  }
  return fail(std::move(fault));
}

Result<mapping::Layout> layout_of(const BakeInput& input, const MapEntry& entry) {
  if (entry.grid) return *entry.grid;
  if (entry.file.empty()) return mapping::generate(entry.wishes);
  auto layout = read_file(input, entry.file).and_then([&](const Bytes& text) {
    return mapping::parse_grid(codec::as_text(text), entry.legend);
  });
  if (!layout) return fail_in(entry.file, std::move(layout.error()));
  return layout;
}

/// Each terrain's frames, made when a map first shows it.
class TerrainArt {
 public:
  TerrainArt(const Terrains& terrains, std::span<const Art> arts)
      : terrains_(terrains), arts_(arts), frames_(terrains.rules.size()) {}

  Result<Map> tile(mapping::Layout layout) {
    const std::vector<bool> shown = mapping::terrains_shown(layout.cells, terrains_.rules);
    const Art* first = nullptr;
    for (int terrain = 0; terrain < std::ssize(shown) && first == nullptr; ++terrain) {
      if (shown[terrain]) first = sprite_of(terrain);
    }
    const Size size = first != nullptr ? frame_size(*first) : usual_tile;
    for (int terrain = 0; terrain < std::ssize(shown); ++terrain) {
      std::vector<Image>& frames = frames_[terrain];
      if (!shown[terrain] || (!frames.empty() && frames.front().size() == size)) continue;
      Result<std::vector<Image>> made = make(terrain, size);
      if (!made) return fail(std::move(made.error()));
      frames = std::move(*made);
    }
    return mapping::tile_map(std::move(layout), terrains_.rules, frames_);
  }

 private:
  [[nodiscard]] const Art* sprite_of(int terrain) const {
    const std::string key = terrains_.sprite_of(terrain);
    const auto found = std::ranges::lower_bound(arts_, key, {}, &Art::key);
    return found != arts_.end() && found->key == key ? &*found : nullptr;
  }

  [[nodiscard]] Result<std::vector<Image>> make(int terrain, Size size) const {
    const std::string key = in_quotes(terrains_.sprite_of(terrain));
    const std::string& name = terrains_.rules[terrain].name;
    if (const Art* art = sprite_of(terrain)) {
      if (const Size own = frame_size(*art); own != size) {
        return fail(fmt::format("the sprite {} is {}x{}, but the map's other tiles are {}x{}", key, own.w, own.h,
                                size.w, size.h),
                    "give every terrain one size");
      }
      std::vector<Image> frames = frame_images(*art);
      frames.resize(frame_count(*art));
      return frames;
    }
    const bool built_in = terrain < mapping::ground_count && !terrains_.names_sprite(terrain);
    if (!built_in || size.w != size.h || size.w > largest_built_in_tile) {
      return fail(fmt::format("the terrain {} has no tiles of {}x{}", in_quotes(name), size.w, size.h),
                  fmt::format("add a sprite with the key {}", key));
    }
    const std::string text = fmt::format(R"(return require("kiln.terrain").program("{}", {}))", name, size.w);
    return run_lua(terrains_.sprite_of(terrain), text, {}).map(&Drawing::images);
  }

  const Terrains& terrains_;
  std::span<const Art> arts_;
  std::vector<std::vector<Image>> frames_;
};

}  // namespace

Result<std::vector<Sound>> bake_sounds(const ManifestData& manifest, std::span<const SoundEntry> entries,
                                       const ParallelFor& parallel) {
  std::vector<Result<Sound>> made(entries.size());
  parallel(made.size(), [&](std::size_t at) { made[at] = sound::synthesize(entries[at].recipe); });
  std::vector<Sound> sounds;
  for (const SoundEntry& entry : entries) {
    Result<Sound>& sound = made[sounds.size()];
    if (!sound) return fail_for(manifest.file, entry, "sound", std::move(sound.error()));
    sounds.emplace_back(std::move(*sound)).key = entry.key;
  }
  std::ranges::sort(sounds, {}, &Sound::key);
  return sounds;
}

Result<std::vector<Map>> bake_maps(const BakeInput& input, std::span<const MapEntry> entries, std::span<const Art> arts,
                                   const ParallelFor& parallel) {
  const ManifestData& manifest = input.manifest.data();
  std::vector<Result<mapping::Layout>> layouts(entries.size());
  parallel(layouts.size(), [&](std::size_t at) { layouts[at] = layout_of(input, entries[at]); });
  TerrainArt art(manifest.terrains, arts);
  std::vector<Map> maps;
  std::int64_t pixels = 0;
  for (const MapEntry& entry : entries) {
    Result<Map> map =
        std::move(layouts[maps.size()]).and_then([&](mapping::Layout layout) { return art.tile(std::move(layout)); });
    if (map) pixels += map->cells.size().area() * map->tile_size.area();
    if (pixels > limits::bake_pixels) {
      map = fail("the maps up to here are past the limit of 2048 megapixels for a bake", "split the project");
    }
    if (!map) return fail_for(manifest.file, entry, "map", std::move(map.error()));
    maps.emplace_back(std::move(*map)).key = entry.key;
  }
  std::ranges::sort(maps, {}, &Map::key);
  return maps;
}

std::vector<std::string> terrain_sprites(const ManifestData& manifest) {
  std::vector<std::string> keys(manifest.terrains.rules.size());
  for (int terrain = 0; terrain < std::ssize(keys); ++terrain) keys[terrain] = manifest.terrains.sprite_of(terrain);
  return keys;
}

Result<MapRecord> lay_out_map(const BakeInput& input, const MapEntry& entry) {
  const ManifestData& manifest = input.manifest.data();
  Result<mapping::Layout> layout = layout_of(input, entry);
  if (!layout) return fail_for(manifest.file, entry, "map", std::move(layout.error()));
  return MapRecord{entry.key, manifest.file, entry.place, std::move(*layout), manifest.terrains};
}

Result<Map> tile_map(MapRecord record, std::span<const Art> arts) {
  Result<Map> map = TerrainArt(record.terrains, arts).tile(std::move(record.layout));
  if (!map) return fail_for(record.manifest_file, record, "map", std::move(map.error()));
  map->key = record.key;
  return map;
}

}  // namespace kiln
