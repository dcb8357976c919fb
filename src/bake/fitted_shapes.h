#pragma once

#include <span>

#include "spritekiln/image.h"
#include "spritekiln/marks.h"

/// Hitboxes that are derived from art. Only what is at least half opaque counts, so a soft shadow does not. Each is
/// empty where there is nothing such.
namespace kiln {

[[nodiscard]] Corners solid_bounds(const Image& frame);

/// Convex, round all of the art, and with at most 8 corners, which is what physics engines take.
[[nodiscard]] Corners solid_polygon(const Image& frame);

/// Round what is thick in most of these frames, which have one size.
[[nodiscard]] Corners body_box(std::span<const Image* const> frames);

}  // namespace kiln
