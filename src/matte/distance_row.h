#pragma once

#include <cstdint>

#include "spritekiln/color.h"

namespace kiln::cleaning {

/// For each pixel, its distance from every mixture of its own `dark` and `light`.
void distance_row(const Rgba* pixels, const Rgba* dark, const Rgba* light, int count, std::uint8_t* out);
void distance_row_plain(const Rgba* pixels, const Rgba* dark, const Rgba* light, int count, std::uint8_t* out);

}  // namespace kiln::cleaning
