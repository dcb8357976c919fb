#include "transform/team_paint.h"

#include <algorithm>
#include <cstdlib>

#include "core/pixel.h"

namespace kiln {
namespace {

/// Below this, a tint is an outline's or a shadow's and not a paint's.
constexpr int least_chroma = 56;

/// `from` moved `part` / `whole` of the way to `to`.
Rgba mix(Rgba from, Rgba to, int part, int whole) {
  const auto channel = [&](int a, int b) { return clamp_byte((a * (whole - part) + b * part + whole / 2) / whole); };
  return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b), 255};
}

/// Rises from black through #ff00ff (510) to white (1020).
constexpr int lightness(Rgba paint) { return paint.r + paint.b + 2 * paint.g; }

Rgba shadow_of(Rgba color, int percent) {
  // Blue fades slowest and green fastest, so that yellow sinks through ochre and not through olive.
  const int warmth = std::max(0, std::min(color.r, color.g) - color.b);
  const int green_loss = warmth * color.r / (255 * 5);
  const Rgba deep{clamp_byte(color.r / 8 + std::min(color.r / 2, 10)),
                  clamp_byte(color.g / 8 + std::min(color.g / 2, 8)),
                  clamp_byte(color.b / 4 + std::min(luma(color) / 2, 30)), 255};
  Rgba shade = mix(color, deep, percent, 100);
  shade.g = clamp_byte(shade.g - green_loss * shade.g * percent / (255 * 40));
  return shade;
}

Rgba highlight_of(Rgba color, int percent) {
  // Sunlight warms a hue, but would turn a grey to cream.
  const int chroma = std::max({color.r, color.g, color.b}) - std::min({color.r, color.g, color.b});
  const int warmth = std::max(0, std::max(color.r, color.g) - color.b);
  const int coolness = std::max(0, color.b - color.r);
  const Rgba light{clamp_byte(255 - coolness / 6), 255, clamp_byte(255 - std::min(chroma, warmth) / 4), 255};
  // A dark team's highlights stay dark, or a black team would read as grey.
  const int strength = std::min(160, 96 + std::max({color.r, color.g, color.b}) / 2);
  return mix(color, light, percent * strength, 100 * 160);
}

}  // namespace

bool is_team_paint(Rgba color) {
  const int high = std::max(color.r, color.b);
  const int low = std::min(color.r, color.b);
  const int chroma = high - color.g;
  if (color.a == 0 || chroma < least_chroma) return false;
  // Within 16 degrees of magenta's hue: purple begins at about 280 and pink at 320.
  if (15 * (high - low) > 4 * chroma) return false;
  // Shadows are saturated. Only near full brightness may paint be pale, which leaves out orchid and plum.
  const int greenest = std::max(2 * high / 5, std::min(3 * high - 550, 185));
  return color.g <= greenest;
}

bool is_steel_tide_paint(Rgba color) {
  return color.a != 0 && color.r > 60 && color.b > 60 && color.r + color.b - 2 * color.g > 2 * 28 &&
         std::abs(color.r - color.b) < 95;
}

bool is_db32(Rgba color) { return std::ranges::find(db32, Rgba{color.r, color.g, color.b, 255}) != db32.end(); }

TeamRamp team_ramp(Rgba color) {
  color.a = 255;
  return {shadow_of(color, 68), shadow_of(color, 38), color, highlight_of(color, 32), highlight_of(color, 66)};
}

Rgba recolor(Rgba paint, const TeamRamp& ramp) {
  static constexpr std::array<int, 7> stops = {0,
                                               lightness(painted_ramp[0]),
                                               lightness(painted_ramp[1]),
                                               lightness(painted_ramp[2]),
                                               lightness(painted_ramp[3]),
                                               lightness(painted_ramp[4]),
                                               lightness(rgb(0xffffff))};
  const std::array<Rgba, 7> shades = {rgb(0), ramp[0], ramp[1], ramp[2], ramp[3], ramp[4], rgb(0xffffff)};
  const int level = lightness(paint);
  int above = 1;
  while (stops[above] < level) ++above;
  Rgba shade = mix(shades[above - 1], shades[above], level - stops[above - 1], stops[above] - stops[above - 1]);
  shade.a = paint.a;
  return shade;
}

}  // namespace kiln
