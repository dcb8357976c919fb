#pragma once

#include "studio/descriptions.h"
#include "studio/live_project.h"

namespace kiln::studio {

/// A painted character faces the viewer, and whatever is turned faces up.
[[nodiscard]] inline int resting_heading(const Art& art) { return art.painted_headings ? art.headings / 2 : 0; }

/// The start of a sprite's first animation, trimmed, and shrunk if it is larger than a tile of the grid.
[[nodiscard]] Flipbook thumbnail(const Snapshot& snapshot, std::size_t index, int team);

}  // namespace kiln::studio
