#pragma once

#include <vector>

#include "shape/shapes.h"

namespace kiln::cleaning {

/// A drawing with true alpha, trimmed, and its place on the sheet in the same pixels.
struct Figure {
  Image pixels;
  Position place;
  /// Where each column and row begins on the sheet, and then where the last ends. Empty unless it was resampled.
  std::vector<int> column_cuts;
  std::vector<int> row_cuts;

  /// Its place and size, in its own pixels.
  [[nodiscard]] Rect box() const { return pixels.bounds().moved(static_cast<int>(place.x), static_cast<int>(place.y)); }
  /// The part of the sheet that one pixel came from. It may overhang the sheet's edge.
  [[nodiscard]] Rect source_of(int x, int y) const;
  /// Drops empty rows and columns round the drawing.
  void trim();
};

/// The pixels of one drawing, without any of its neighbours' that reach into its box.
[[nodiscard]] Figure copy_drawing(ImageView sheet, const Shape& drawing);

}  // namespace kiln::cleaning
