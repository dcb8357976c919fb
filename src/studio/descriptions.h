#pragma once

#include "check/finding.h"
#include "spritekiln/atlas.h"
#include "studio/json.h"

/// What several routes say in the same way.
namespace kiln::studio {

/// All that the page needs to play the sprite from its `frames_picture`.
[[nodiscard]] Json describe(const Sprite& sprite);

/// The sprite's frames for one team and heading, each in its box, in a grid that is as near to square as can be.
[[nodiscard]] Image frames_picture(const Atlas& atlas, const Sprite& sprite, int team, int heading);

[[nodiscard]] Json describe(std::optional<check::Severity> severity);
[[nodiscard]] Json describe(const check::Finding& finding);

}  // namespace kiln::studio
