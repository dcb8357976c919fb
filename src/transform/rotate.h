#pragma once

#include "transform/figure.h"
#include "transform/headings.h"

namespace kiln {

/// `figure` turned clockwise by between 0 and 90 degrees about a snapped `pivot`, in the figure's own coordinates.
/// The result is not trimmed. It has no index that the figure lacks. `lines` is for the same turn, and
/// says where each pixel is to come from.
[[nodiscard]] Slanted rotate(const Figure& figure, Position pivot, double degrees, const LineMap* lines = nullptr);

}  // namespace kiln
