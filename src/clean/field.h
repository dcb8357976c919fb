#pragma once

#include "clean/background.h"

namespace kiln::cleaning {

/// Carries the backdrop's known tiles (those with alpha) on under the art. Each tile's shades span its neighbours'
/// too, so that a step from one shade to another is itself backdrop. At least one tile is known.
[[nodiscard]] Grid<Shades> fill_field(Image known);

}  // namespace kiln::cleaning
