#pragma once

#include <string>
#include <vector>

#include "gallery/picture.h"
#include "spritekiln/export.h"
#include "spritekiln/map.h"
#include "spritekiln/sound.h"

namespace kiln::gallery {

struct MapExhibit {
  const Map* map = nullptr;
  Picture whole;
  Picture preview;  ///< The same, unless that is too large for a page of several.
  std::vector<ExportFile> files;
};

struct SoundExhibit {
  const Sound* sound = nullptr;
  std::string path;

  [[nodiscard]] double seconds() const { return static_cast<double>(sound->samples.size()) / sound->rate; }
};

[[nodiscard]] MapExhibit exhibit_map(const Map& map);

}  // namespace kiln::gallery
