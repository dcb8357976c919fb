#pragma once

#include "bake/assemble.h"
#include "manifest/description.h"
#include "spritekiln/bake.h"

namespace kiln {

/// `entries` are some of the manifest's. The result is sorted by key.
[[nodiscard]] Result<std::vector<Sound>> bake_sounds(const ManifestData& manifest, std::span<const SoundEntry> entries,
                                                     const ParallelFor& parallel);

/// Likewise. The terrains' tiles come from `arts`, which are sorted by key too, or else are built in.
[[nodiscard]] Result<std::vector<Map>> bake_maps(const BakeInput& input, std::span<const MapEntry> entries,
                                                 std::span<const Art> arts, const ParallelFor& parallel);

/// The keys of the sprites that maps are tiled with, whether or not there are any such.
[[nodiscard]] std::vector<std::string> terrain_sprites(const ManifestData& manifest);

/// Finds the faults in the maps' files, which costs far less than making the maps.
[[nodiscard]] Result<void> check_map_files(const BakeInput& input);

}  // namespace kiln
