#pragma once

#include <span>

#include "bake/assemble.h"
#include "sizing/master.h"
#include "spritekiln/clean_options.h"

namespace kiln {

/// Whether a sheet's art is sunlit, or has `masters` to be turned from. Those are by the number of a frame's origin.
[[nodiscard]] bool wants_views(const Art& art, std::span<const cleaning::Master> masters);

/// Gives such art its `views`. `asked` has the palette that the entry wants.
void add_views(Art& art, std::span<const cleaning::Master> masters, const CleanOptions& asked);

}  // namespace kiln
