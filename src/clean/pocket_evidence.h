#pragma once

#include "clean/matte.h"

namespace kiln::cleaning {

/// A model paints an enclosed gap up to this far from the open background.
inline constexpr int loose_match = 6;

/// What can be seen of one enclosed patch.
struct Evidence {
  Rgba color;
  int bias = 0;           ///< how far its middle is from the background
  bool broad = false;     ///< its middle is clear of the blur of its edges
  int edgeless = 0;       ///< per cent of its rim that goes on in its own colour
  int team_rim = 0;       ///< per cent of its rim that is team paint
  int thin_walled = 0;    ///< per cent of its rim with nothing but an outline between it and the outside
  int lined = 0;          ///< per cent of its rim in the silhouette's own edge colour
  int light_squares = 0;  ///< per cent of it in a checker's light shade
  int dark_squares = 0;
};

/// What the drawing as a whole says about its pockets.
struct Style {
  Rgba outline;           ///< the colour just inside the silhouette
  bool outlined = false;  ///< and most of the silhouette has it
  bool lattice = false;   ///< a checker plainly shows through it in many places
  bool crowded = false;   ///< its own paint comes near the background's colour, so a match may be chance
};

[[nodiscard]] Style style_of(const Matte& matte);

[[nodiscard]] Evidence examine(const Matte& matte, const Shape& pocket, const Style& style);

/// Whether the patch is as small, beside the drawing, as the glint in an eye.
[[nodiscard]] bool is_glint(const Matte& matte, const Shape& pocket);

}  // namespace kiln::cleaning
