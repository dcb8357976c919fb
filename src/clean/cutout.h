#pragma once

#include "clean/matte.h"

namespace kiln::cleaning {

/// A drawing with true alpha, trimmed, and its place on the sheet in the same pixels.
struct Figure {
  Image pixels;
  Position place;

  /// Drops empty rows and columns round the drawing.
  void trim();
};

struct Cutout {
  Figure figure;
  Pockets pockets;
  bool shadow = false;
};

/// Lifts one drawing off the sheet. `hard_edged` art has no blur to unmix.
[[nodiscard]] Cutout cut_out(const Scene& scene, const Shape& drawing, const CleanOptions& options, double pitch,
                             bool hard_edged);

}  // namespace kiln::cleaning
