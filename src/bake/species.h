#pragma once

#include "spritekiln/bake.h"

namespace kiln {

/// Loads each of the manifest's species, so that a fault shows at the bake and not in the game. Returns their warnings.
[[nodiscard]] Result<std::vector<Diagnostic>> check_species(const BakeInput& input, const ParallelFor& parallel);

}  // namespace kiln
