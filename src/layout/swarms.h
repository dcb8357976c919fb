#pragma once

#include "layout/layout.h"

namespace kiln::cleaning {

/// The layout of an effect that is all sparks, with no body for them to gather round. Each frame is a swarm about the
/// middle of an equal cell, well apart from the next. `found` is how many frames the sparks were taken for.
[[nodiscard]] std::optional<Layout> layout_of_swarms(const std::vector<Shape>& shapes, int found,
                                                     const LayoutHints& hints);

}  // namespace kiln::cleaning
