#pragma once

#include <span>

#include "export/listed_files.h"
#include "spritekiln/export.h"
#include "spritekiln/sound.h"

namespace kiln {

/// The files that go with an atlas's pages.
struct Companions {
  std::vector<ExportFile> files;
  AssetPaths paths;
};

/// A WAV file for each sound, and for each map a `.tmj`, its tileset and its preview.
[[nodiscard]] Companions world_files(std::span<const Sound> sounds, std::span<const Map> maps);

}  // namespace kiln
