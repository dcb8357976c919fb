#pragma once

#include "bake/assemble.h"
#include "bake/recording.h"
#include "clean/clean.h"

namespace kiln {

/// Of one drawing of the sheet at `path`. Its `placed` takes the drawing's own bounds to those of a unit square, until
/// `land_origins` has found it in its frame.
[[nodiscard]] FrameOrigin origin_of(const std::string& path, const cleaning::Reading& sheet, int drawing, bool flipped);

/// Notes the slices that the file has on that drawing.
void add_slices(FrameOrigin& origin, const Recording& recording, int drawing);

/// Numbers the origins, and ends each one's `placed` on the drawing in its frame.
void land_origins(Art& art);

}  // namespace kiln
