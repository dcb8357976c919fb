#pragma once

#include "clean/shapes.h"

namespace kiln::cleaning {

struct Borders {
  int lines = 0;
  Rect extent;  ///< The area that they rule off; the whole sheet unless they close a box.
};

/// Finds borders and grid lines, and paints over them from either side in both the sheet and its distance map.
/// A line is long, thin, and ends at the sheet's edge or on another line, which a spear or a rail does not.
Borders erase_borders(Image& sheet, Mask& distance, int tolerance);

}  // namespace kiln::cleaning
