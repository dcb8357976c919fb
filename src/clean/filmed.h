#pragma once

#include "clean/clean.h"

/// A video's poses lie side by side in equal cells, with the camera's movement taken out already.
namespace kiln::cleaning {

/// Of each pose's cell, on the sheet.
[[nodiscard]] std::vector<Point> corners_of_poses(const Reading& reading);

/// Shrinks the cells to the box round all the poses, each of which keeps its place.
[[nodiscard]] Reading framed_as_filmed(Reading reading);

}  // namespace kiln::cleaning
