#pragma once

#include "bake/art_record.h"
#include "spritekiln/bake.h"

namespace kiln {

inline constexpr Size usual_tile{24, 24};

/// `entries` are some of the manifest's. The result is sorted by key.
[[nodiscard]] Result<std::vector<Sound>> bake_sounds(const ManifestData& manifest, std::span<const SoundEntry> entries,
                                                     const ParallelFor& parallel);

/// Likewise. The terrains' tiles come from `arts`, which are sorted by key too, or else are built in.
[[nodiscard]] Result<std::vector<Map>> bake_maps(const BakeInput& input, std::span<const MapEntry> entries,
                                                 std::span<const Art> arts, const ParallelFor& parallel);

/// The keys of the sprites that maps are tiled with, whether or not there are any such.
[[nodiscard]] std::vector<std::string> terrain_sprites(const ManifestData& manifest);

/// The two halves of making one map. A record is small, so it is what a game is sent.
[[nodiscard]] Result<MapRecord> lay_out_map(const BakeInput& input, const MapEntry& entry);
[[nodiscard]] Result<Map> tile_map(MapRecord record, std::span<const Art> arts);

}  // namespace kiln
