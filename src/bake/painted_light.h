#pragma once

#include <span>

#include "spritekiln/image.h"
#include "transform/paint_patches.h"
#include "transform/team_paint.h"

namespace kiln {

/// Lights a painting as a cushion of its silhouette's shape, and takes out the light that it was painted with.
class PaintedLight {
 public:
  /// `stepped` gives a few flat shades, as pixel art has, in place of a gradient.
  PaintedLight(std::span<const Image> frames, TeamRule rule, bool stepped);

  /// `picture` is one of the frames, turned clockwise by `degrees`. `sun` is one of the eight ways.
  [[nodiscard]] Image lit(Image picture, double degrees, Point sun) const;

 private:
  [[nodiscard]] Position painted_light(std::span<const Image> frames) const;
  [[nodiscard]] Rgba shaded(Rgba color, double gain) const;

  PaintPatches patches_;
  TeamRule rule_;
  bool stepped_;
  int radius_;        // of the cushion's edge
  Position painted_;  // the gain of an edge that faces right, and of one that faces down, in the frames
};

}  // namespace kiln
