#pragma once

#include "shape/shapes.h"

namespace kiln::cleaning {

struct Borders {
  std::vector<Rect> lines;
  Rect extent;  ///< The area that they rule off; the whole sheet unless they close a box.
};

/// Finds borders and grid lines, and paints over them from either side in both the sheet and its distance map.
/// A line is long, thin, and ends at the sheet's edge or on another line, which a spear or a rail does not.
/// `original`, if given, gets the sheet as it was, where there are any.
Borders erase_borders(Image& sheet, Mask distance, int tolerance, Image* original = nullptr);

}  // namespace kiln::cleaning
