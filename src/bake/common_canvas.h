#pragma once

#include <vector>

#include "spritekiln/image.h"

namespace kiln {

/// Makes each frame as large as `canvas`, centred on its bottom edge, where a figure's feet are. The margin is clear,
/// unless the frames are painted on one flat background, which then goes on for the cleaner to remove.
void put_on_canvas(std::vector<Image>& frames, Size canvas);

}  // namespace kiln
