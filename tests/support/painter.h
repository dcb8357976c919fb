#pragma once

#include <functional>
#include <vector>

#include "support/figures.h"

namespace kiln::test {

inline constexpr Rgba key_green = rgb(0x14e028);
inline constexpr Rgba key_magenta = rgb(0xf80cf0);
inline constexpr Rgba white = rgb(0xffffff);

/// The background at a pixel of a sheet of that size.
using Ground = std::function<Rgba(int x, int y, Size sheet)>;

Ground flat(Rgba color);
Ground checker(int square, Rgba dark = rgb(0xcccccc), Rgba light = white);
/// Upright bands, one for each shade.
Ground shades(const Palette& colors);
Ground gradient(Rgba top, Rgba bottom);
Ground vignette(Rgba middle, Rgba corner);

/// How an image model renders the art.
struct Look {
  Ground ground = flat(key_green);
  double pitch = 6.4;
  bool crisp = false;  ///< No blur and no noise.
};

/// A drawing and its top left corner, in art pixels.
struct Placed {
  Image art;
  double x = 0;
  double y = 0;
};

/// `canvas` counts art pixels. Later drawings lie over earlier ones.
Image paint(Size canvas, const std::vector<Placed>& drawings, const Look& look = {});
/// Equal cells in rows of these lengths, with a margin of 4 art pixels round the largest drawing.
Image paint_rows(const std::vector<Image>& frames, const std::vector<int>& rows, const Look& look = {});
Image paint_strip(const std::vector<Image>& frames, const Look& look = {});
/// A strip of smoothly shaded balls, 100 pixels across, in cells of 140: a painting with no pixel grid.
Image paint_balls(int count, const Ground& ground = flat(key_green));

/// With the overshoot that an upscaler leaves on each side of an upright edge.
Image sharpened(const Image& sheet);
/// A disc that fades from opaque at `core` to nothing at `radius`.
Image haze(Rgba color, int core, int radius);
/// Draws `top` over `sheet` with its corner at (x, y).
void overlay(Image& sheet, const Image& top, int x, int y);

}  // namespace kiln::test
