#pragma once

#include <vector>

#include "gallery/exhibit.h"
#include "gallery/faces.h"
#include "gallery/world.h"

namespace kiln::gallery {

/// All that the gallery shows. It points into the bake.
struct Collection {
  std::vector<Exhibit> sprites;
  std::vector<SpeciesExhibit> species;
  std::vector<MapExhibit> maps;
  std::vector<SoundExhibit> sounds;
};

}  // namespace kiln::gallery
