#pragma once

#include "clean/background.h"

namespace kiln::cleaning {

/// Carries the backdrop's known tiles (those with alpha) on under the art. Each tile's shades span its neighbours'
/// too, so that a step from one shade to another is itself backdrop. At least one tile is known. A `curved` backdrop
/// keeps its slopes as it goes under, as a vignette does.
[[nodiscard]] Grid<Shades> fill_field(Image known, bool curved);

}  // namespace kiln::cleaning
