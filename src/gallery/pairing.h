#pragma once

#include <span>
#include <string>
#include <vector>

#include "spritekiln/atlas.h"
#include "spritekiln/result.h"

namespace kiln::gallery {

/// The turret of each of the atlas's sprites, or null. Each of `choices` overrules a guess, and is `HULL=TURRET`, or
/// `HULL=` for none.
[[nodiscard]] Result<std::vector<const Sprite*>> pair_turrets(const Atlas& atlas, std::span<const std::string> choices);

}  // namespace kiln::gallery
