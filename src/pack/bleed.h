#pragma once

#include "spritekiln/image.h"

namespace kiln {

/// Gives each clear pixel the colour of the nearest visible one, and keeps it clear. A straight step counts 2 and a
/// diagonal one 3.
void bleed_colors(GridView<Rgba> image);

}  // namespace kiln
