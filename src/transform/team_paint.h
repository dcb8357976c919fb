#pragma once

#include <array>
#include <cstdint>

#include "spritekiln/color.h"

namespace kiln {

/// Which colours of a sprite are team paint.
enum class TeamRule : std::uint8_t {
  none,
  magenta,     ///< What `PaintPatches` finds, and its blends with neighbouring pixels.
  steel_tide,  ///< `is_steel_tide_paint`.
};

/// The five shades that stand for a team's ramp in a painting.
inline constexpr std::array<Rgba, 5> painted_ramp = {rgb(0x550055), team_magenta[0], team_magenta[1], team_magenta[2],
                                                     rgb(0xffb3ff)};

/// Whether a pixel may be paint, by its colour alone: `PaintPatches` decides whether it is. False at alpha 0.
/// The portrait recipe has this test, so it never changes.
[[nodiscard]] bool is_team_paint(Rgba color);

/// Steel Tide's wider test, which takes in most purples and pinks. False at alpha 0.
[[nodiscard]] bool is_steel_tide_paint(Rgba color);

/// These are never paint under the magenta rule, whatever they lie beside.
[[nodiscard]] bool is_db32(Rgba color);

/// A team's shades, darkest to brightest.
using TeamRamp = std::array<Rgba, 5>;

/// Opaque shades with `color` in the middle. Shadows lean to blue and highlights to yellow.
[[nodiscard]] TeamRamp team_ramp(Rgba color);

/// What team paint becomes. #990099, #ff00ff and #ff66ff give the middle three shades, and any other paint the
/// shade as far along the ramp as it is bright. Alpha is kept.
[[nodiscard]] Rgba recolor(Rgba paint, const TeamRamp& ramp);

}  // namespace kiln
