#pragma once

#include <string>
#include <vector>

#include "gallery/picture.h"
#include "spritekiln/export.h"
#include "spritekiln/portrait.h"

namespace kiln::gallery {

inline constexpr double regulars_variance = 1;

struct FaceExhibit {
  std::string id;
  bool champion = false;
  std::vector<Scar> scars;
  Picture picture;
};

/// A species' base, and a sample of its individuals.
struct SpeciesExhibit {
  std::string key;
  Picture base;
  std::vector<FaceExhibit> faces;  ///< The regulars, and then the champions.
  std::vector<ExportFile> files;
};

[[nodiscard]] Result<SpeciesExhibit> exhibit_species(const std::string& key, const Species& species, int scale);

}  // namespace kiln::gallery
