#pragma once

#include <span>
#include <string>
#include <vector>

#include "export/terrain_sets.h"
#include "manifest/description.h"
#include "spritekiln/export.h"

namespace kiln::commands {

/// A terrain set with its picture's tiles. One more blob tile, after the 47, is the lower terrain alone.
struct Transitions {
  std::vector<Image> tiles;
  exports::TerrainSet set;
};

/// `tiles` are the 16 corner tiles and then any variants of the last, or else the 48 of a blob set.
[[nodiscard]] Transitions transitions_of(std::vector<Image> tiles, bool blob, std::string upper, std::string lower);

/// Whether `terrain_files` has any to make, for which it needs the atlas's pixels.
[[nodiscard]] bool exports_terrains(const ManifestData& manifest, std::span<const std::string> formats);

/// For Tiled and Godot, the transitions of each terrain that has a texture. A tile's number is that of its corners.
[[nodiscard]] std::vector<ExportFile> terrain_files(const ManifestData& manifest, const Atlas& atlas,
                                                    std::span<const std::string> formats);

}  // namespace kiln::commands
