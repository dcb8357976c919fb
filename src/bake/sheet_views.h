#pragma once

#include <span>

#include "bake/assemble.h"
#include "sizing/master.h"
#include "spritekiln/clean_options.h"

namespace kiln {

/// Gives a sheet's art its `views`, where it has `masters` to be turned from or is sunlit. The masters are by the
/// number of a frame's origin, and `asked` has the palette that the entry wants.
void add_views(Art& art, std::span<const cleaning::Master> masters, const CleanOptions& asked);

}  // namespace kiln
