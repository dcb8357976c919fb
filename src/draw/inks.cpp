#include "draw/inks.h"

#include <algorithm>
#include <array>
#include <limits>

#include "core/pixel.h"

namespace kiln {
namespace {

constexpr std::array<Rgba, 5> stand_in_ramp = {rgb(0x2b2a5e), rgb(0x414ba6), rgb(0x5b6ee1), rgb(0x7fa2f5),
                                               rgb(0xb9d2ff)};

struct Neighbors {
  Ink darker;
  Ink lighter;
};

using enum Ink;

// Chosen by eye: DB32's ramps shift hue as they go, which the nearest colour by distance would miss.
constexpr std::array<Neighbors, index_of(own_ink(0))> built_in_neighbors = {{
    {clear, clear},
    {night, team_dark},
    {team_darkest, team},
    {team_dark, team_light},
    {team, team_lightest},
    {team_light, team_lightest},
    {shadow, shadow},
    {black, night},      // black
    {black, navy},       // night
    {night, bark},       // plum
    {plum, brown},       // bark
    {bark, tan},         // brown
    {brown, yellow},     // orange
    {brown, sand},       // tan
    {tan, white},        // sand
    {orange, white},     // yellow
    {green, yellow},     // lime
    {moss, lime},        // green
    {ocean, green},      // teal
    {charcoal, green},   // moss
    {charcoal, bronze},  // olive
    {night, iron},       // charcoal
    {night, ocean},      // navy
    {navy, blue},        // ocean
    {navy, sky},         // blue
    {blue, cyan},        // sky
    {sky, ice},          // cyan
    {silver, white},     // ice
    {ice, white},        // white
    {steel, ice},        // silver
    {iron, silver},      // steel
    {iron, steel},       // gray
    {charcoal, steel},   // iron
    {plum, pink},        // purple
    {bark, rose},        // red
    {red, pink},         // rose
    {purple, sand},      // pink
    {moss, sand},        // khaki
    {olive, tan},        // bronze
}};

/// A smaller step in brightness would not show as a highlight or a shade.
constexpr int least_luma_step = 12;

/// The closest own colour that is brighter (`sign` 1) or darker (-1). Hue counts for more than brightness.
Ink own_neighbor(Ink ink, std::span<const Rgba> own_colors, int sign) {
  const Rgba from = own_colors[index_of(ink) - index_of(own_ink(0))];
  int best = std::numeric_limits<int>::max();
  for (std::size_t index = 0; index < own_colors.size(); ++index) {
    const Rgba to = own_colors[index];
    const int step = luma(to) - luma(from);
    if (step * sign < least_luma_step || to.a != from.a) continue;
    const int redness = to.r - from.r - step;
    const int blueness = to.b - from.b - step;
    const int distance = step * step + 2 * (redness * redness + blueness * blueness);
    if (distance < best) {
      best = distance;
      ink = own_ink(index);
    }
  }
  return ink;
}

}  // namespace

Palette full_palette(std::span<const Rgba> own_colors) {
  Palette palette(index_of(own_ink(own_colors.size())));
  std::ranges::copy(stand_in_ramp, palette.begin() + index_of(Ink::team_darkest));
  palette[index_of(Ink::shadow)] = shadow_color;
  std::ranges::copy(db32, palette.begin() + index_of(Ink::black));
  std::ranges::transform(own_colors, palette.begin() + index_of(own_ink(0)),
                         [](Rgba color) { return color.a == 0 ? Rgba{} : color; });
  return palette;
}

Ink lighter_than(Ink ink, std::span<const Rgba> own_colors) {
  return ink < own_ink(0) ? built_in_neighbors[index_of(ink)].lighter : own_neighbor(ink, own_colors, 1);
}

Ink darker_than(Ink ink, std::span<const Rgba> own_colors) {
  return ink < own_ink(0) ? built_in_neighbors[index_of(ink)].darker : own_neighbor(ink, own_colors, -1);
}

}  // namespace kiln
