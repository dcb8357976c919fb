#pragma once

#include <optional>

#include "core/affine.h"
#include "spritekiln/image.h"

namespace kiln::cleaning {

/// A frame as it was before it was shrunk, and how the frame was made from it. Turning this and shrinking once gives
/// other headings that are as good as the upright one.
struct Master {
  Image pixels;   ///< Empty where the frame is as good to turn.
  Affine placed;  ///< From these to the frame's.
  bool crisp = false;
  std::optional<Rgba> outline;
  bool ringed = false;  ///< That outline was drawn round the figure, and not over its rim.
};

/// Whether to keep the master of a frame that is scaled by `ratio`. Pixel art that is only a little smaller has a
/// choice in each pixel, which turning it as it is keeps best.
[[nodiscard]] inline bool is_worth_keeping(double ratio, bool pixel_art) { return ratio < (pixel_art ? 2.0 / 3 : 1); }

/// The part `box` of the frame's plane, once `then` has moved or turned the frame. It has no palette yet.
[[nodiscard]] Image view_of(const Master& master, const Affine& then, Rect box);

}  // namespace kiln::cleaning
