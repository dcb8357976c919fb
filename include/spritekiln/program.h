#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "spritekiln/atlas.h"
#include "spritekiln/canvas.h"

namespace kiln {

/// Whether a sprite has a shadow that falls away from the sun at every heading.
enum class CastShadow : std::uint8_t {
  none,
  beneath,  ///< In its own cells.
  apart,    ///< As another sprite, keyed `KEY.shadow`, to draw at the same position.
};

inline constexpr int usual_altitude = 2;

/// A sprite drawn in C++. It is the twin of a Lua program, which docs/drawing.md describes.
struct Program {
  Size size;
  int frames = 1;
  int headings = 1;                   ///< Above 1, draw the sprite facing up, and the bake turns it.
  std::optional<Position> pivot;      ///< In pixels. The centre when unset.
  std::optional<Position> mount;      ///< In pixels: where another sprite's pivot sits, such as a turret's.
  double fps = 8;                     ///< For each animation that gives no durations.
  std::vector<Animation> animations;  ///< When empty, `default` loops over every frame.
  Palette palette;                    ///< Colours beyond DB32, drawn with `own_ink`.
  /// Called once for each frame, in order from 0, with a clear canvas. Different programs may run at the same time.
  std::function<void(Canvas& canvas, int frame)> draw;
  std::vector<Mark> marks;  ///< Its points and hitboxes.
  bool sunlit = false;      ///< `rim_light` shines after the turn, from the manifest's sun.
  CastShadow cast_shadow = CastShadow::none;
  int altitude = usual_altitude;     ///< How far that shadow falls along each axis.
  std::optional<Ink> outer_outline;  ///< Drawn round the silhouette after the turn.
  bool keep_details = false;         ///< Turns inner lines whole.
};

}  // namespace kiln
