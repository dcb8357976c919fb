#pragma once

#include <cstdint>

#include "spritekiln/color.h"

namespace kiln {

/// Adds `weight` × (r × a, g × a, b × a, a) of each pixel to its four `sums`.
void add_weighted_row(const Rgba* pixels, int count, std::uint32_t weight, std::uint32_t* sums);

/// The same without SIMD.
void add_weighted_row_plain(const Rgba* pixels, int count, std::uint32_t weight, std::uint32_t* sums);

}  // namespace kiln
