#include "transform/underlay.h"

#include <algorithm>

#include "core/pixel.h"
#include "transform/figure.h"

namespace kiln {
namespace {

/// Under a half, so that a painting's thin parts are outlined, and over a painted shadow's alpha.
constexpr int least_outlined_alpha = 100;
constexpr int shadow_strengths = 4;

void add_copy_over(Palette& palette, std::size_t count, Rgba under) {
  for (std::size_t index = 0; index < count; ++index) palette.push_back(blend_over(palette[index], under));
}

/// A shadow that the art has already casts none.
int strength_of(Rgba color) {
  const bool is_shadow = color.a < 128 && (color.r | color.g | color.b) == 0;
  return is_shadow ? 0 : (color.a * shadow_strengths + 127) / 255;
}

}  // namespace

void add_outline_colors(Palette& palette, Rgba outline) { add_copy_over(palette, palette.size(), outline); }

Slanted with_outline(const Slanted& picture, std::span<const Rgba> palette, int thickness) {
  if (picture.indices.empty()) return picture;
  const auto count = static_cast<std::uint32_t>(palette.size());
  const int margin = thickness + 1;
  Indices indices(picture.indices.bounds().grown(margin).size());
  indices.paste(picture.indices, margin, margin);
  for (int round = 0; round < thickness; ++round) {
    const Indices before = indices;
    const auto solid = [&](std::uint32_t index) { return index >= count || palette[index].a >= least_outlined_alpha; };
    for (int y = 1; y < indices.height() - 1; ++y) {
      for (int x = 1; x < indices.width() - 1; ++x) {
        const std::uint32_t own = before.row(y)[x];
        const auto differs = [&](Point step) { return solid(before.row(y + step.y)[x + step.x]) != solid(own); };
        if (own < count && std::ranges::any_of(sides, differs)) indices.row(y)[x] += count;
      }
    }
  }
  return trimmed(indices, {picture.at.x - margin, picture.at.y - margin});
}

void add_shadow_colors(Palette& palette, Rgba shadow) {
  const std::size_t count = palette.size();
  for (int strength = 1; strength <= shadow_strengths; ++strength) {
    add_copy_over(palette, count, {shadow.r, shadow.g, shadow.b, clamp_byte(shadow.a * strength / shadow_strengths)});
  }
}

Slanted shadow_of(const Slanted& picture, std::span<const Rgba> palette) {
  Indices indices = picture.indices;
  for (std::uint32_t& index : indices.pixels()) index = strength_of(palette[index]) * palette.size();
  return trimmed(indices, picture.at);
}

Slanted over_shadow(const Slanted& picture, const Slanted& shadow, Point offset) {
  if (shadow.indices.empty()) return picture;
  const Rect own = picture.indices.bounds().moved(picture.at.x, picture.at.y);
  const Rect cast = shadow.indices.bounds().moved(shadow.at.x + offset.x, shadow.at.y + offset.y);
  const Rect box = unite(own, cast);
  Slanted both{Indices(box.size()), {box.x, box.y}};
  both.indices.paste(shadow.indices, cast.x - box.x, cast.y - box.y);
  for (int y = 0; y < own.h; ++y) {
    const std::uint32_t* from = picture.indices.row(y);
    std::uint32_t* to = both.indices.row(own.y - box.y + y) + (own.x - box.x);
    for (int x = 0; x < own.w; ++x) to[x] += from[x];
  }
  return both;
}

}  // namespace kiln
