#pragma once

#include <span>

#include "transform/headings.h"

/// An outline and a shadow lie under a picture, and show through its soft edge. Each therefore adds copies of the
/// palette, as it looks over them, and moves a pixel's index into one of those.
namespace kiln {

/// Adds the copy that `with_outline` uses.
void add_outline_colors(Palette& palette, Rgba outline);

/// `picture` with an outline `thickness` pixels wide round its silhouette. `palette` is without the copy.
[[nodiscard]] Slanted with_outline(const Slanted& picture, std::span<const Rgba> palette, int thickness);

/// Adds the copies that `shadow_of` uses, one for each strength of `shadow`.
void add_shadow_colors(Palette& palette, Rgba shadow);

/// The shadow of `picture` alone, in the copies. `palette` is without those.
[[nodiscard]] Slanted shadow_of(const Slanted& picture, std::span<const Rgba> palette);

/// `picture` over that `shadow`, moved by `offset`.
[[nodiscard]] Slanted over_shadow(const Slanted& picture, const Slanted& shadow, Point offset);

}  // namespace kiln
