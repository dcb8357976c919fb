#pragma once

#include <string>
#include <vector>

#include "spritekiln/atlas.h"
#include "spritekiln/result.h"

namespace kiln::gallery {

/// Cells of one sprite, one after another, for ever.
struct Film {
  struct Shot {
    const Cell* cell = nullptr;
    int duration_ms = 0;
  };
  std::vector<Shot> shots;  ///< At least one, and no two neighbours show the same.

  /// What the shots cover of the sprite's box. Never empty.
  [[nodiscard]] Rect bounds() const;
};

/// One that plays `once` rests on its last frame, and then starts again.
[[nodiscard]] Film film_of(const Sprite& sprite, const Animation& animation, int team, int heading);

/// The sprite's first frame at each heading, clockwise from `heading`.
[[nodiscard]] Film turn_of(const Sprite& sprite, int team, int heading);

/// The frames as a game would draw them, each pixel `scale` times as wide. Refuses what is past an image's limits.
[[nodiscard]] Result<std::vector<Image>> develop(const Film& film, const Atlas& atlas, int scale);

}  // namespace kiln::gallery
