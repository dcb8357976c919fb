#pragma once

#include <span>
#include <vector>

#include "bake/assemble.h"
#include "transform/headings.h"

namespace kiln {

/// The pixels that one sprite's tiles point into. Each still wants its heading's quarter turns.
struct Pictures {
  std::vector<Palette> palettes;  ///< One for each team, or the art's own when there are none.
  /// By frame, and then by slant. Where light or shadow differ between the quarters, by heading instead.
  std::vector<std::vector<Slanted>> bodies;
  bool by_heading = false;
  std::vector<std::vector<Slanted>> shadows;  ///< By frame and slant, where they are a sprite of their own.
};

/// Turns the art, and then gives it its look. `teams` is empty for art with no team paint.
[[nodiscard]] Pictures pictures_of(const Art& art, std::span<const Team> teams);

/// Where the shadow lies from the sprite, in baked pixels.
[[nodiscard]] Point shadow_offset(const Art& art);

/// The baked pixels that the look adds to each side of the sprite's box.
[[nodiscard]] int look_margin(const Art& art);

/// The way that these quarter turns bring round to `way`.
[[nodiscard]] Point before_quarters(Point way, int quarters);

}  // namespace kiln
