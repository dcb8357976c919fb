#pragma once

#include <span>

#include "bake/assemble.h"

namespace kiln {

[[nodiscard]] Size frame_size(const Art& art);
[[nodiscard]] int frame_count(const Art& art);
/// Those of every painted heading, before any turn or team colour.
[[nodiscard]] std::vector<Image> frame_images(const Art& art);

/// Refuses the first art that is past a sprite's limits, or all of them together when they are past a bake's.
/// `team_counts` has one for each art, 0 where it has no team paint.
[[nodiscard]] Result<void> check_limits(std::span<const Art> arts, std::span<const int> team_counts);

}  // namespace kiln
