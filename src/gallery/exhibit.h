#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gallery/picture.h"
#include "spritekiln/atlas.h"
#include "spritekiln/export.h"

namespace kiln::gallery {

/// The pictures of a sprite, alone or with its turret.
struct Pictures {
  struct Playing {
    const Animation* animation = nullptr;
    Picture picture;
  };

  Picture thumbnail;
  std::string gif;    ///< The thumbnail again, for sites that take no animated PNG.
  std::string still;  ///< Its largest frame.
  std::vector<Playing> animations;
  std::optional<Picture> turn;
  std::optional<Picture> aim;  ///< Only the turret turns.
};

/// All that the gallery shows of one sprite.
struct Exhibit {
  const Sprite* sprite = nullptr;
  const Sprite* turret = nullptr;
  Pictures alone;
  Pictures mounted;  ///< Empty with no turret.
  std::vector<ExportFile> files;

  [[nodiscard]] const Pictures& shown() const { return turret != nullptr ? mounted : alone; }
};

struct ExhibitOptions {
  std::string team;
  int scale = 1;
  bool faces_viewer = false;  ///< It has painted directions, so it is shown from the front and not as heading 0.
  const Sprite* turret = nullptr;
  const Sprite* shadow = nullptr;
};

[[nodiscard]] Result<Exhibit> make_exhibit(const Atlas& atlas, const Sprite& sprite, const ExhibitOptions& options);

}  // namespace kiln::gallery
