#pragma once

#include "bake/assemble.h"
#include "spritekiln/bake.h"

namespace kiln {

/// Sorted by key.
[[nodiscard]] Result<std::vector<Sound>> bake_sounds(const ManifestData& manifest, const ParallelFor& parallel);

/// Sorted by key. The terrains' tiles come from `arts`, which are sorted by key too, or else are built in.
[[nodiscard]] Result<std::vector<Map>> bake_maps(const BakeInput& input, std::span<const Art> arts,
                                                 const ParallelFor& parallel);

}  // namespace kiln
