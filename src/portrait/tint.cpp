// Every operation here is part of the published recipe, in this order: a change of rounding is a change of face.
#include "portrait/tint.h"

#include <algorithm>
#include <cmath>

#include "core/pixel.h"
#include "transform/team_paint.h"

namespace kiln::faces {
namespace {

constexpr double least_saturation = 0.22;
constexpr double least_lightness = 0.12;
constexpr double most_lightness = 0.85;
constexpr int least_alpha = 40;
// It passes the numbers above by a hair.
constexpr Rgba db32_outline = db32[1];

Hsl to_hsl(Rgba color) {
  const int high = std::max({color.r, color.g, color.b});
  const int low = std::min({color.r, color.g, color.b});
  const double range = high - low;
  const double lightness = (high + low) / 510.0;
  if (high == low) return {0, 0, lightness};
  double sixths = (color.r - color.g) / range + 4;
  if (high == color.g) sixths = (color.b - color.r) / range + 2;
  if (high == color.r) sixths = (color.g - color.b) / range + (color.g < color.b ? 6 : 0);
  return {sixths * 60, range / (255 - std::abs(high + low - 255)), lightness};
}

}  // namespace

std::optional<Hsl> accent_of(Rgba color, const Palette& protect) {
  const auto same = [color](Rgba other) { return channel_distance(color, other) == 0; };
  if (color.a < least_alpha || same(db32_outline) || is_team_paint(color) || std::ranges::any_of(protect, same))
    return std::nullopt;
  const Hsl hsl = to_hsl(color);
  if (hsl.s < least_saturation || hsl.l < least_lightness || hsl.l > most_lightness) return std::nullopt;
  return hsl;
}

Rgba tinted(Hsl accent, std::uint8_t alpha, const Recipe& recipe) {
  double hue = accent.h + recipe.hue;
  if (hue < 0) hue += 360;
  if (hue >= 360) hue -= 360;
  const double saturation = std::min(1.0, accent.s * recipe.saturation);
  const double lightness = std::min(1.0, accent.l * recipe.lightness);
  const double reach = saturation * std::min(lightness, 1 - lightness);
  const double hours = hue / 30;
  const auto channel = [&](int offset) {
    double hour = offset + hours;
    if (hour >= 12) hour -= 12;
    const double value = lightness - reach * std::max(-1.0, std::min({hour - 3, 9 - hour, 1.0}));
    const double rounded = value * 255 + 0.5;
    return clamp_byte(static_cast<int>(rounded));
  };
  return {channel(0), channel(8), channel(4), alpha};
}

AccentMap::AccentMap(ImageView image, const Palette& protect) : image_(image) {
  const std::span<Rgba> pixels = image_.pixels();
  // The colour above the place, so that sorting groups the places by colour.
  std::vector<std::uint64_t> visible;
  for (std::size_t at = 0; at < pixels.size(); ++at) {
    if (pixels[at].a == 0) pixels[at] = {};
    if (pixels[at].a >= least_alpha) visible.push_back(std::uint64_t{bits_of(pixels[at])} << 32 | at);
  }
  std::ranges::sort(visible);
  for (auto first = visible.begin(); first != visible.end();) {
    const auto end =
        std::find_if(first, visible.end(), [&](std::uint64_t entry) { return entry >> 32 != *first >> 32; });
    const Rgba color = pixels[static_cast<std::uint32_t>(*first)];
    if (const std::optional<Hsl> accent = accent_of(color, protect)) {
      std::transform(first, end, std::back_inserter(places_),
                     [](std::uint64_t entry) { return static_cast<std::uint32_t>(entry); });
      accents_.push_back({*accent, color.a, static_cast<std::uint32_t>(places_.size())});
    }
    first = end;
  }
}

Image AccentMap::recolored(const Recipe& recipe) const {
  Image result = image_;
  Rgba* pixels = result.row(0);
  const std::uint32_t* place = places_.data();
  for (const Accent& accent : accents_) {
    const std::uint32_t color = bits_of(tinted(accent.color, accent.alpha, recipe));
    const std::uint32_t* end = places_.data() + accent.end;
#pragma GCC unroll 4
    for (; place != end; ++place) pixels[*place] = std::bit_cast<Rgba>(color);
  }
  return result;
}

Image recolored_plain(ImageView image, const Palette& protect, const Recipe& recipe) {
  Image result(image);
  for (Rgba& color : result.pixels()) {
    if (color.a == 0) color = {};
    if (const std::optional<Hsl> accent = accent_of(color, protect)) color = tinted(*accent, color.a, recipe);
  }
  return result;
}

}  // namespace kiln::faces
