#pragma once

#include <optional>
#include <string>
#include <vector>

#include "spritekiln/atlas.h"
#include "spritekiln/export.h"

namespace kiln::gallery {

struct Picture {
  std::string path;  ///< From the gallery's folder.
  Size size;
};

/// All that the gallery shows of one sprite.
struct Exhibit {
  const Sprite* sprite = nullptr;
  Picture thumbnail;
  std::string gif;                  ///< The thumbnail again, for sites that take no animated PNG.
  std::string still;                ///< Its largest frame.
  std::vector<Picture> animations;  ///< One for each of the sprite's.
  std::optional<Picture> turn;
  std::vector<ExportFile> files;
};

struct ExhibitOptions {
  std::string team;
  int scale = 1;
  bool faces_viewer = false;  ///< It has painted directions, so it is shown from the front and not as heading 0.
};

[[nodiscard]] Result<Exhibit> make_exhibit(const Atlas& atlas, const Sprite& sprite, const ExhibitOptions& options);

}  // namespace kiln::gallery
