#pragma once

#include <span>

#include "shape/shapes.h"

/// Marks that an image model, or a lossy file, leaves in pixels and that an artist's tools do not.
namespace kiln::cleaning {

struct Surface {
  bool opaque = true;     ///< It has no transparency to speak of.
  bool grainy = false;    ///< Colours waver from pixel to pixel, at least where there is detail.
  bool noisy = false;     ///< They do so all over.
  bool wavering = false;  ///< Alpha falls just short of solid deep inside the art.
};

[[nodiscard]] Surface surface_of(ImageView image);

/// Whether whole lines of detail come again, bit for bit, in other drawings. A model never repeats itself.
[[nodiscard]] bool repeats_exactly(ImageView sheet, std::span<const Shape> drawings);

/// Texture has many a rhythm, so a scene is shrunk only on a grid that leaves no doubt.
[[nodiscard]] bool has_firm_grid(ImageView scene);

/// The side of the blocks that every pixel is part of, where the art was enlarged by a whole number; or else 1.
[[nodiscard]] int enlargement_of(ImageView image);

}  // namespace kiln::cleaning
