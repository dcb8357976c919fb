#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "spritekiln/image.h"

namespace kiln {

/// A picture as indices into a palette of any length. Index 0 is the only clear one.
using Indices = Grid<std::uint32_t>;

/// Frames that share a palette, so that a team is a palette and a heading is turned once for all teams.
struct Indexed {
  std::vector<Indices> frames;
  Palette palette;
};

/// Each visible colour gets one index, in order of appearance.
[[nodiscard]] Indexed index_colors(std::span<const Image> frames);

/// The smallest rectangle round every index but 0; all zero when there is none.
[[nodiscard]] Rect index_bounds(const Indices& indices);

}  // namespace kiln
