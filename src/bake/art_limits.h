#pragma once

#include <span>

#include "bake/lots.h"

namespace kiln {

[[nodiscard]] Size frame_size(const Art& art);
[[nodiscard]] int frame_count(const Art& art);
/// Those of every painted heading, before any turn or team colour.
[[nodiscard]] std::vector<Image> frame_images(const Art& art);

/// Whether it is within a sprite's limits, with no teams.
[[nodiscard]] Result<void> check_limits(const Art& art);

/// Refuses the first art that is past a sprite's limits, or all of them together when they are past a bake's.
/// Also refuses a key that a shadow needs.
[[nodiscard]] Result<void> check_limits(const Load& load);

}  // namespace kiln
