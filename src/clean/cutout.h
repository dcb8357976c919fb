#pragma once

#include "clean/matte.h"

namespace kiln::cleaning {

/// A drawing with true alpha, trimmed, and its place on the sheet in the same pixels.
struct Figure {
  Image pixels;
  Position place;
  /// Where each column and row begins on the sheet, and then where the last ends. Empty unless a grid was recovered.
  std::vector<int> column_cuts;
  std::vector<int> row_cuts;

  /// The part of the sheet that one pixel came from. It may overhang the sheet's edge.
  [[nodiscard]] Rect source_of(int x, int y) const;
  /// Drops empty rows and columns round the drawing.
  void trim();
};

struct Cutout {
  Figure figure;
  Pockets pockets;
  bool shadow = false;
};

/// Lifts one drawing off a painted background. `hard_edged` art has no blur to unmix.
[[nodiscard]] Cutout cut_out(Matte matte, const CleanOptions& options, double pitch, bool hard_edged);

/// Copies one drawing from a sheet with real alpha. Haze becomes clear, and nearly solid solid.
[[nodiscard]] Figure copy_drawing(const Scene& scene, const Shape& drawing);

}  // namespace kiln::cleaning
