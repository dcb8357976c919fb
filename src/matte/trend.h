#pragma once

#include "matte/shades.h"

namespace kiln::cleaning {

/// Completes a backdrop's shades where art hides it. `seen` is the percentage of each tile's surroundings that was
/// clear, and 0 for a tile that has no shades yet. Some tile has.
void fill_hidden(Grid<Shades>& tiles, const Mask& seen);

}  // namespace kiln::cleaning
