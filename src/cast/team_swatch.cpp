#include "cast/team_swatch.h"

#include "shape/measures.h"
#include "sizing/sizing.h"

namespace kiln::cleaning::paints {
namespace {

constexpr std::array<Hues, hue_family_names.size()> family_hues = {
    {{352, 19}, {27, 15}, {52, 17}, {116, 48}, {180, 16}, {224, 28}, {292, 40}}};

// With less colour than this, a hue is only noise.
constexpr int least_chroma = 10;
// In percent. Steel and stone are tinted about this much.
constexpr int least_saturation = 15;
// In degrees. Any more would take in the next family.
constexpr int most_slack = 24;

int saturation_of(Rgba color) { return 100 * chroma_of(color) / std::max(1, value_of(color)); }

int hue_of(Rgba color) {
  const int chroma = std::max(1, chroma_of(color));
  if (color.r == value_of(color)) return (360 + 60 * (color.g - color.b) / chroma) % 360;
  if (color.g == value_of(color)) return 120 + 60 * (color.b - color.r) / chroma;
  return 240 + 60 * (color.r - color.g) / chroma;
}

/// From -180 to 179.
int hue_offset(int hue, int from) { return (hue - from + 540) % 360 - 180; }

/// A paint's shadows and highlights drift in hue. Warm hues get less room, as skin, wood and gold lie close together.
Hues shades_of(int hue) { return {hue, std::abs(hue_offset(hue, 25)) <= 45 ? 13 : 26}; }

bool is_skin(Rgba color) {
  const int saturation = saturation_of(color);
  return std::abs(hue_offset(hue_of(color), 20)) <= 15 && saturation >= 10 && saturation <= 58 &&
         value_of(color) >= 150;
}

/// Hair, leather, wood and dark skin, whose shadows reach into the reds.
bool is_brown(Rgba color) {
  return std::abs(hue_offset(hue_of(color), 22)) <= 17 && saturation_of(color) <= 78 && value_of(color) < 150;
}

template <class Visit>
void each_solid_color(const Reading& sheet, Visit visit) {
  for (const Figure& figure : sheet.figures) {
    for (const Rgba color : figure.pixels.pixels()) {
      if (color.a >= solid_alpha) visit(color);
    }
  }
}

/// The whole family, and the shades of the sheet's own paint where they stray over its border.
Swatch swatch_of(HueFamily family, const Reading& sheet) {
  const Hues hues = family_hues[static_cast<int>(family)];
  Tally offsets;
  Tally saturations;
  each_solid_color(sheet, [&](Rgba color) {
    const int offset = hue_offset(hue_of(color), hues.middle);
    if (std::abs(offset) > hues.reach || saturation_of(color) < least_saturation || is_skin(color)) return;
    if (value_of(color) < least_value) return;
    offsets.counts[offset + hues.reach] += chroma_of(color);
    saturations.counts[saturation_of(color)] += chroma_of(color);
  });
  Hues found = shades_of((hues.middle - hues.reach + offsets.middle()) % 360);
  found.reach = found.reach * 2 / 3;
  return {.hues = hues, .more_hues = found, .saturation = saturations.middle()};
}

Swatch swatch_of(Rgba color) {
  const Hues hues = shades_of(hue_of(color));
  const bool grey = chroma_of(color) < least_chroma || saturation_of(color) < least_saturation;
  return {hues, hues, saturation_of(color), grey ? luma(color) : -1, !is_skin(color)};
}

/// Finds the sheet's outline colour. Where that is as bright as the paint, it is only the paint's own edge.
void spare_outline(Swatch& swatch, const Reading& sheet) {
  std::vector<Rgba> inks;
  for (const Figure& figure : sheet.figures) {
    if (const std::optional<Rgba> ink = outline_of(figure.pixels)) inks.push_back(*ink);
  }
  if (inks.empty()) return;
  const Rgba ink = median_color(inks);
  const bool darker = 5 * luma(ink) <= 3 * swatch.middle_luma;
  if (darker || value_of(ink) < 2 * least_value) swatch.outline = ink;
  swatch.outline_is_shade = darker && 10 * saturation_of(ink) >= 9 * swatch.saturation;
}

int middle_luma_of(const Swatch& swatch, const Reading& sheet) {
  Tally lumas;
  // By chroma, so that the paint itself outweighs tinted outlines and shadows.
  each_solid_color(
      sheet, [&](Rgba color) { lumas.counts[luma(color)] += swatch.score(color) >= pass ? chroma_of(color) : 0; });
  return lumas.middle();
}

}  // namespace

bool Swatch::is_outline(Rgba color) const { return outline && channel_distance(color, *outline) <= same_surface / 2; }

int Swatch::score(Rgba color) const {
  if (color.a == 0 || (spares_skin && is_skin(color))) return 0;
  if (std::abs(hue_offset(hues.middle, 350)) <= 15 && is_brown(color)) return 0;  // the paint is a red
  if (is_outline(color) && !outline_is_shade) return 0;
  const int margin =
      std::min(4 * (value_of(color) - least_value), grey_luma < 0 ? hue_margin(color) : grey_margin(color));
  return std::clamp(pass + margin, 0, 2 * pass);
}

int Swatch::hue_margin(Rgba color) const {
  const auto within = [hue = hue_of(color)](Hues range) {
    return range.reach - std::abs(hue_offset(hue, range.middle));
  };
  const int palest = std::clamp(saturation * 9 / 20, least_saturation / 2, 36);
  // The duller the paint, the further the light's own tint turns its hue.
  const int slack = std::max(0, 2 * least_saturation - saturation) * hues.reach / 10;
  // A vivid lamp is not a shade of dull armour.
  const int richest = saturation + 45;
  return std::min({6 * (std::max(within(hues), within(more_hues)) + std::min(slack, most_slack)),
                   6 * (saturation_of(color) - palest), 4 * (richest - saturation_of(color)),
                   8 * (chroma_of(color) - std::min(least_chroma, palest / 2 + 1))});
}

int Swatch::grey_margin(Rgba color) const {
  const int most_tint = least_chroma + value_of(color) * least_saturation / 100;
  return std::min(8 * (most_tint - chroma_of(color)), 2 * (24 + grey_luma / 6 - std::abs(luma(color) - grey_luma)));
}

Swatch find_swatch(Rgba color, const Reading& sheet) {
  Swatch swatch = swatch_of(color);
  swatch.middle_luma = luma(color);
  spare_outline(swatch, sheet);
  return swatch;
}

std::optional<Swatch> find_swatch(HueFamily family, const Reading& sheet) {
  Swatch swatch = swatch_of(family, sheet);
  if (swatch.saturation == 0) return std::nullopt;
  swatch.middle_luma = middle_luma_of(swatch, sheet);
  spare_outline(swatch, sheet);
  return swatch;
}

}  // namespace kiln::cleaning::paints
