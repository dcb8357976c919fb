#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstdlib>

#include "spritekiln/color.h"

namespace kiln {

/// The four bytes as one number, for sorting and hashing.
[[nodiscard]] constexpr std::uint32_t bits_of(Rgba color) { return std::bit_cast<std::uint32_t>(color); }

[[nodiscard]] constexpr std::uint8_t clamp_byte(int value) {
  return static_cast<std::uint8_t>(std::clamp(value, 0, 255));
}

/// Rec. 601 brightness, from 0 to 255.
[[nodiscard]] constexpr int luma(Rgba color) { return (77 * color.r + 150 * color.g + 29 * color.b + 128) >> 8; }

/// The largest difference in red, green or blue.
[[nodiscard]] inline int channel_distance(Rgba a, Rgba b) {
  return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)});
}

/// `top` drawn over `under`.
[[nodiscard]] constexpr Rgba blend_over(Rgba top, Rgba under) {
  const int top_weight = top.a * 255;
  const int under_weight = under.a * (255 - top.a);
  const int total = top_weight + under_weight;
  if (total == 0) return {};
  const auto mix = [&](int above, int below) {
    return clamp_byte((above * top_weight + below * under_weight + total / 2) / total);
  };
  return {mix(top.r, under.r), mix(top.g, under.g), mix(top.b, under.b), clamp_byte((total + 127) / 255)};
}

}  // namespace kiln
