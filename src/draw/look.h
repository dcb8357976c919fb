#pragma once

#include <cstdint>
#include <optional>

#include "spritekiln/program.h"

namespace kiln {

/// What is done to a sprite once it is turned, so that it is the same at every heading.
struct Look {
  bool sunlit = false;
  Point sun{-1, -1};  ///< Towards it; each part is -1, 0 or 1.
  CastShadow cast_shadow = CastShadow::none;
  int altitude = usual_altitude;  ///< In world pixels.
  std::optional<Rgba> outer_outline;
  Ink outline_ink = Ink::clear;  ///< A program's ink for it, which may be a team's.
  bool keep_details = false;

  bool operator==(const Look&) const = default;
};

}  // namespace kiln
