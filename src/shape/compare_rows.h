#pragma once

#include <cstdint>

#include "spritekiln/color.h"

namespace kiln::cleaning {

/// `difference` of each pair of pixels.
void difference_row(const Rgba* a, const Rgba* b, int count, std::uint8_t* out);
void difference_row_plain(const Rgba* a, const Rgba* b, int count, std::uint8_t* out);

/// What a pair of solid pixels of one colour scores. It falls by one for each level that they differ.
inline constexpr int full_agreement = 64;
/// What any pair of solid pixels still scores, for covering the same place.
inline constexpr int least_agreement = 12;

[[nodiscard]] int agreement_row(const Rgba* a, const Rgba* b, int count);
[[nodiscard]] int agreement_row_plain(const Rgba* a, const Rgba* b, int count);

}  // namespace kiln::cleaning
