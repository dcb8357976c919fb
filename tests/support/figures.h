#pragma once

#include <vector>

#include "spritekiln/image.h"

namespace kiln::test {

inline constexpr Rgba outline = rgb(0x1c1824);
inline constexpr Rgba tunic_blue = rgb(0x3462b8);
inline constexpr Rgba spark_yellow = rgb(0xf8d038);

/// Outlined, 16 by 22, in a tunic of this colour. The gap between the legs opens downward.
Image knight(Rgba tunic = tunic_blue);
/// The knight with both eyes shut, which changes two pixels.
Image blinking_knight();
/// The knight with boots that meet, so that the gap between the legs is enclosed.
Image bowlegged_knight(Rgba tunic = tunic_blue);
/// The knight in a box of 28 by 22, with an arm `reach` pixels long, up to 11.
Image punching_knight(int reach);
std::vector<Image> punch();
/// The knight in a box of 32 by 22, at its right, with a cape that trails behind down to `hem`.
Image caped_knight(int hem = 17);
/// White bones inside an outline.
Image skeleton();
/// Outlined, with four holes between the spokes.
Image wheel();
/// No outline.
Image mushroom();
/// Opaque from edge to edge, 24 by 24.
Image brick_tile();
/// Opaque from edge to edge: a knight on bricks under a plain sky.
Image scene();

/// `art` at (x, y) in a transparent box.
Image boxed(const Image& art, Size box, int x, int y);

}  // namespace kiln::test
