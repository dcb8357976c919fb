#pragma once

#include "spritekiln/portrait.h"

namespace kiln::faces {

/// `Species::roster`. How alike two accents look is measured on the base's own colours.
[[nodiscard]] Result<std::vector<int>> share_accents(std::span<const Champion> champions, const Image& base,
                                                     const SpeciesOptions& options, int main_grey);

}  // namespace kiln::faces
