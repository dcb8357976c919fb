#pragma once

#include "spritekiln/portrait.h"

namespace kiln::faces {

/// Boxes round what may be eyes or a visor, with a margin, the likeliest first. A wrong box only costs a wound a place,
/// so it errs towards too many. `figure` is trimmed to its body, and is small.
[[nodiscard]] std::vector<Rect> find_eyes(const Image& figure);

}  // namespace kiln::faces
